#import "../../../elementos.typ": *
#import "../../../grafico.typ": grafico, logaritmica
#import "../numeros.typ": *

== Gráfico do tempo pelo tamanho, com a curva de complexidade

#let serie(x, y) = medidas.map(linha => (float(linha.at(x)), float(linha.at(y))))
#let completo = serie("cells", "ours_ms")
#let ms-por-celula = completo.map(((n, t)) => n * t).sum() / completo.map(((n, _)) => n * n).sum()

A @fig-medidas compara os tempos da @tab-medidas com a curva $Theta(L C)$ prevista na @caverna-custo. A curva é
$T = a L C$, com a constante $a$ ajustada aos tempos do programa completo por mínimos quadrados, o que deu
#num(ms-por-celula * 1e6, casas: 1) ns por célula. Os gráficos foram desenhados com o programa Typst @typst.

#let teoria(pontos) = (nome: [Curva $Theta(L C)$], pontos: pontos)
#let lados = range(41).map(n => int(maior.side) * n / 40)
#figura(
  [O tempo medido e a curva de complexidade],
  grid(
    columns: 2,
    grafico(
      [lado da caverna],
      [tempo (ms)],
      ("Programa completo": serie("side", "ours_ms")),
      teoria(lados.map(lado => (lado, ms-por-celula * lado * lado))),
    ),
    grafico(
      [número de células],
      [tempo (ms)],
      ("Programa completo": completo, "Solução direta": serie("cells", "baseline_ms")),
      teoria(completo.map(((n, _)) => (n, ms-por-celula * n))),
      escala: logaritmica,
    ),
  ),
  fonte: `make bench-cave`,
) <fig-medidas>

À esquerda, como as cavernas são quadradas, a curva é uma parábola: dobrar o lado quadruplica o tempo. À direita, em
função do número de células e em escala logarítmica, ela é uma reta. As medidas só ficam bem acima dela nas cavernas
pequenas, em que quase todo o tempo é gasto para iniciar o programa. Fora delas, a solução direta segue uma reta paralela, pois tem a
mesma complexidade, com uma constante maior.
