#import "../../elementos.typ": *

#let medidas = planilha("cave.csv")
#let maior = medidas.last()
#let morto = $-infinity$

// A tabela de caverna1.txt, tal como o programa a imprime.
#let tabela-dp = transcricao("caverna-tabela.txt").split("\n").filter(linha => "|" in linha).map(linha => {
  linha.split("|").at(1).matches(regex("\d+")).map(achado => int(achado.text))
})
