#import "../../elementos.typ": *

#let bytes-de(arquivo) = registro("golf.csv", arquivo).bytes
#let (bytes-cpp, bytes-c) = ("golf.cpp", "golf.c").map(bytes-de)
#let (casos, empates, parados) = ("cases", "ties", "stays").map(campo => num(registro("step.csv", "all").at(campo)))
