#import "../../elementos.typ": *

#let geral = registro("mouse_families.csv", "all")
#let razao = num(geral.ratio, casas: 2)
#let razao-do-curto = num(geral.short_ratio, casas: 2)
#let razao-em-profundidade = num(geral.depth_first_ratio, casas: 2)

#let (terminadas, partidas) = dado("resistencia.txt").matches(regex("\d+")).map(achado => num(achado.text))
