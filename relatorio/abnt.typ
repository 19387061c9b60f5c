// A forma de um relatório, à maneira da ABNT: página, partes, títulos, legendas e referências.
#import "capa.typ": folhas-iniciais, marcas

#let mancha = 16cm // a largura do texto

/// Onde uma figura foi parar, que pode não ser onde foi escrita.
#let destino(figura) = query(selector(<legenda>).after(figura.location())).first().location()

/// O que é baixo fica inteiro onde foi escrito. Do resto, para que nenhuma página termine em um vão, listagens e
/// quadros continuam na página seguinte, e figuras e tabelas flutuam para o pé da página ou o alto da seguinte.
#let acomodada(figura) = context {
  let bloco = block.with(figura, breakable: false, width: 100%, spacing: 1.4em)
  if measure(figura, width: mancha).height < 4.8cm { return bloco() }
  if figura.kind in (raw, "quadro") { return bloco(breakable: true) }
  let adiada = query(<legenda>) != () and destino(figura).page() > here().page()
  place(if adiada { top } else { bottom }, float: true, clearance: 1.4em, bloco())
}

/// As listas que não ficariam vazias, uma após a outra, a partir de uma página nova.
#let listas(..tipos) = context {
  show heading: it => block(above: 3em, below: 1.5em, width: 100%, sticky: true, align(center, upper(it.body)))
  show outline.entry: it => {
    let lugar = destino(it.element)
    let resto = [#it.body() #box(width: 1fr, it.fill)~#counter(page).at(lugar).first()]
    link(lugar, it.indented(it.prefix() + [ --], resto, gap: 0.3em))
  }
  pagebreak(weak: true)
  for (tipo, titulo) in tipos.pos() {
    let alvo = figure.where(kind: tipo)
    if query(alvo) != () { outline(title: titulo, target: alvo) }
  }
}

/// Um relatório `breve` não tem folha de rosto nem listas, e o resumo divide a página com o sumário.
#let abnt(titulo: "", subtitulo: "", problemas: (), resumo: [], breve: false, referencias: true, corpo) = {
  set document(title: titulo, keywords: marcas(problemas), date: none)
  set page(paper: "a4", margin: (top: 3cm, left: 3cm, bottom: 2cm, right: 2cm))
  // Cada linha ocupa 12 pt, mais 6 pt de entrelinha: espaçamento 1,5.
  set text(font: "Libertinus Serif", size: 12pt, lang: "pt", region: "br", top-edge: 0.8em, bottom-edge: -0.2em)
  set par(justify: true, leading: 0.5em, spacing: 0.5em, first-line-indent: (amount: 1.25cm, all: true))
  set enum(numbering: "a)", indent: 0.6cm)
  set math.equation(numbering: "(1)", supplement: "Equação")
  show math.equation.where(block: false): box
  // O Typst 0.14 apoia na linha o fundo de uma caixa. Com uma margem ali, fórmulas e pontilhados ficariam acima do texto.
  show math.equation.where(block: false): set text(bottom-edge: "baseline")
  set outline.entry(fill: text(bottom-edge: "baseline", repeat([.], gap: 0.15em)))
  show math.equation.where(block: true): set block(spacing: 1em)
  show raw: set text(font: "DejaVu Sans Mono")
  show raw.where(block: false): set text(top-edge: 1em, bottom-edge: -0.25em)

  set heading(numbering: "1.1", supplement: "seção")
  show heading: set text(12pt)
  show heading: set block(above: 1.5em, below: 1em)
  show heading.where(level: 3): set text(weight: "regular", style: "italic")
  show heading.where(level: 1): it => {
    if not breve or it.numbering != none { pagebreak(weak: true) }
    set align(if it.numbering == none { center } else { left })
    upper(it)
  }

  set figure(gap: 0.5em)
  set figure.caption(position: top, separator: [ -- ])
  show figure.caption: it => block(sticky: true)[#metadata(none)<legenda>#it]
  show figure: set text(10pt)
  show figure: set par(leading: 0.25em, first-line-indent: 0pt, justify: false)
  show figure: set block(breakable: true)
  show figure: acomodada
  show figure.where(kind: raw): set figure(supplement: "Listagem")
  show figure.where(kind: "quadro"): set figure(supplement: "Quadro")

  folhas-iniciais(titulo, subtitulo, problemas, rosto: not breve)
  {
    set par(first-line-indent: 0pt, spacing: 1.5em)
    heading(numbering: none, outlined: false)[Resumo]
    resumo
  }
  if not breve {
    listas(
      (image, [Lista de figuras]),
      ("quadro", [Lista de quadros]),
      (raw, [Lista de listagens]),
      (table, [Lista de tabelas]),
    )
  }
  {
    show outline.entry: it => link(it.element.location(), grid(columns: (1.3cm, 1fr), it.prefix(), it.inner()))
    show outline.entry.where(level: 1): it => strong(upper(it))
    show outline.entry: set block(spacing: 0.5em)
    outline(title: [Sumário], depth: 2)
  }

  set page(header: context align(right, text(10pt, counter(page).display())))
  corpo

  set par(justify: false, leading: 0.2em, spacing: 1.4em, first-line-indent: 0pt)
  if referencias {
    bibliography("referencias.yml", title: [Referências], style: "associacao-brasileira-de-normas-tecnicas")
  }
}
