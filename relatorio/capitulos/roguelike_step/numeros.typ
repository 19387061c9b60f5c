#import "../../elementos.typ": *

#let bytes-de(arquivo) = registro("golf.csv", arquivo).bytes
#let (bytes-cpp, bytes-c, bytes-s) = ("golf.cpp", "golf.c", "golf.s").map(bytes-de)
#let (casos, empates, parados) = ("cases", "ties", "stays").map(campo => num(registro("step.csv", "all").at(campo)))
