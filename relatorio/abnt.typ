// A forma do relatório: página, capa, sumário, títulos e legendas, à maneira da ABNT.
#import "identificacao.typ" as id

#let campo(texto) = if texto.starts-with("[") { highlight(texto) } else { texto }

#let capa(titulo, subtitulo) = page(header: none, {
  set align(center)
  set par(first-line-indent: 0pt, justify: false)
  set text(hyphenate: false)
  strong(upper[#campo(id.instituicao) \ #campo(id.curso)])
  v(1fr)
  id.autores.map(autor => [#campo(autor.nome) -- #campo(autor.matricula)]).join(linebreak())
  v(1.5fr)
  [#text(16pt, strong(upper(titulo) + ":")) \ #text(14pt, subtitulo)]
  v(1fr)
  pad(left: 50%, align(left, par(leading: 0.55em, justify: true, text(11pt)[
    Relatório apresentado à disciplina #campo(id.disciplina), ministrada por #campo(id.docente), como
    parte da avaliação.
  ])))
  v(1.5fr)
  [#campo(id.cidade) \ #campo(id.ano)]
})

#let abnt(titulo: "", subtitulo: "", resumo: [], corpo) = {
  set document(title: titulo, date: none)
  set page(paper: "a4", margin: (top: 3cm, left: 3cm, bottom: 2cm, right: 2cm))
  // Cada linha ocupa 12 pt, mais 6 pt de entrelinha: espaçamento 1,5.
  set text(font: "Libertinus Serif", size: 12pt, lang: "pt", region: "br", top-edge: 0.8em, bottom-edge: -0.2em)
  set par(justify: true, leading: 0.5em, spacing: 0.5em, first-line-indent: (amount: 1.25cm, all: true))
  set enum(numbering: "a)", indent: 0.6cm)
  set math.equation(numbering: "(1)", supplement: "Equação")
  show math.equation.where(block: true): set block(spacing: 1em)
  show raw: set text(font: "DejaVu Sans Mono")
  show raw.where(block: false): set text(top-edge: 1em, bottom-edge: -0.25em)

  set heading(numbering: "1.1", supplement: "seção")
  show heading: set text(12pt)
  show heading: set block(above: 1.4em, below: 0.9em)
  show heading.where(level: 1): it => {
    pagebreak(weak: true)
    set align(if it.numbering == none { center } else { left })
    upper(it)
  }
  show outline.entry.where(level: 1): it => strong(upper(it))

  set figure(gap: 0.5em)
  set figure.caption(position: top, separator: [ -- ])
  show figure: set text(10pt)
  show figure: set par(leading: 0.25em, first-line-indent: 0pt, justify: false)
  show figure: set block(spacing: 1.2em)
  show figure.where(kind: raw): set figure(supplement: "Listagem")

  capa(titulo, subtitulo)
  counter(page).update(1)
  resumo
  outline(title: "Sumário", depth: 2)
  set page(header: context align(right, text(10pt, counter(page).display())))
  corpo
}
