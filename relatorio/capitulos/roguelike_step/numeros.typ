#import "../../elementos.typ": *

// O tamanho de golf.s fica guardado, porque nem toda máquina consegue montá-lo.
#let bytes-s = registro("golf.csv", "golf.s").bytes
#let bytes-de(caminho) = str(read(caminho, encoding: none).len())
#let (bytes-cpp, bytes-c) = ("/roguelike_step/golf.cpp", "/roguelike_step/golf.c").map(bytes-de)
#let (casos, empates, parados) = ("cases", "ties", "stays").map(campo => num(registro("step.csv", "all").at(campo)))
