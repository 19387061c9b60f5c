// A capa e a folha de rosto, com os campos de identificacao.typ.
#import "identificacao.typ"

/// Os campos de um problema. Os da sua linha em `trabalhos`, se ela existe, valem mais que os gerais.
#let ficha(problema) = {
  let gerais = dictionary(identificacao)
  gerais + gerais.at("trabalhos", default: (:)).at(problema, default: (:))
}

#let por-preencher(valor) = type(valor) == str and (valor.trim() == "" or valor.trim().starts-with("["))

#let campo(valor) = if por-preencher(valor) { highlight(if valor.trim() == "" { "[em branco]" } else { valor }) } else [#valor]

/// Se falta algo na capa de um problema. Só contam os campos que ela mostra.
#let incompleta(problema) = {
  let campos = ficha(problema)
  let gerais = ("instituicao", "curso", "cidade", "ano", "disciplina", "docente").map(nome => campos.at(nome))
  let grupo = (campos.autores,).flatten().map(autor => (autor.nome, autor.matricula))
  grupo == () or (gerais + grupo.flatten()).any(por-preencher)
}

/// As palavras-chave do PDF. É por esta que `make submission` reconhece um rascunho.
#let marcas(problemas) = if problemas.any(incompleta) { ("capa-por-preencher",) } else { () }

/// Sem aspas, 0471 viraria 471, e 2024-1, uma subtração.
#let matricula(valor) = {
  let escritas = read("identificacao.typ").matches(regex("matricula\s*:\s*([^\s,)]+)")).map(achado => achado.captures)
  let como-escrita = type(valor) not in (int, float) or str(valor) in escritas.flatten()
  assert(como-escrita, message: "em identificacao.typ, escreva entre aspas a matrícula lida como " + repr(valor))
  campo(valor)
}

#let folhas-iniciais(titulo, subtitulo, problemas, rosto: true) = {
  let fichas = problemas.map(ficha)
  let todos(nome) = fichas.map(ficha => ficha.at(nome)).dedup().map(campo).join(linebreak())
  let grupo = fichas.map(ficha => ficha.autores).flatten().dedup()
  let autores = grupo.map(autor => [#campo(autor.nome) -- #matricula(autor.matricula)]).join(linebreak())
  let turmas = fichas.map(ficha => (campo(ficha.disciplina), campo(ficha.docente))).dedup()
  let nome = [#text(16pt, strong(upper(titulo) + ":")) \ #text(14pt, subtitulo)]
  let rodape = [#todos("cidade") \ #todos("ano")]

  set align(center)
  set par(first-line-indent: 0pt, justify: false)
  set text(hyphenate: false)
  page({
    strong(upper[#todos("instituicao") \ #todos("curso")])
    for (disciplina, docente) in turmas { block(above: 1.5em)[#disciplina \ Docente: #docente] }
    (none, autores, nome, none, rodape).map(parte => [#parte]).join(v(1fr))
  })
  // A contagem começa depois da capa.
  counter(page).update(1)
  if not rosto { return }
  page({
    let destinos = turmas.map(((disciplina, docente)) => [à disciplina #disciplina, ministrada por #docente])
    let natureza = text(11pt)[
      #set par(leading: 0.2em, spacing: 1em)
      Relatório apresentado #destinos.join("; ", last: "; e "), como parte da avaliação.
      #parbreak() #todos("curso") -- #todos("instituicao").
    ]
    (autores, v(1fr) + nome, pad(left: 50%, align(left, natureza)), v(1fr) + rodape).join(v(1fr))
  })
}
