// Uma grade 3 × 3, nos caracteres da versão legível ou nos da solução de golfe.

#let (cor-da-parede, cor-do-jogador) = (luma(200), rgb("#ffe9a8"))
#let cor(celula) = if celula in "#~" { cor-da-parede } else if celula in "@w" { cor-do-jogador }

#let grade(celulas, lado: 0.55cm) = table(
  columns: (lado,) * 3,
  rows: lado,
  align: center + horizon,
  stroke: 0.5pt,
  inset: 0pt,
  ..celulas.replace(regex("\s"), "").clusters().map(celula => table.cell(fill: cor(celula), raw(celula))),
)
