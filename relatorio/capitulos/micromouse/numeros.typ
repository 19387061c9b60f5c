#import "../../elementos.typ": *

#let geral = registro("mouse_families.csv", "all")
#let razao = num(geral.ratio, casas: 2)
#let razao-do-curto = num(geral.short_ratio, casas: 2)
#let razao-em-profundidade = num(geral.depth_first_ratio, casas: 2)

/// Quanto a razão piora sem uma ideia: na amostra padrão, e em uma família ou padrão em que ela importa.
#let ganho(ideia) = {
  let linha = registro("mouse_ideas.csv", ideia)
  [#num(linha.change_percent, casas: 1)% na amostra padrão e #num(linha.home_change_percent, casas: 1)% em #raw(linha.home)]
}

#let (terminadas, partidas) = dado("resistencia.txt").matches(regex("\d+")).map(achado => num(achado.text))
