#import "../../elementos.typ": *

#let medidas = planilha("cave.csv")
#let maior = medidas.last()
#let morto = $-infinity$
