// A capa e a folha de rosto, com os campos de identificacao.typ.
#import "identificacao.typ"

/// Os campos `nomes` de um dicionário. O que foi apagado, seja um campo ou o dicionário todo, fica em branco.
#let dicionario(valor) = if type(valor) == dictionary { valor } else { (:) }
#let com-campos(valor, ..nomes) = nomes.pos().map(nome => (nome, dicionario(valor).at(nome, default: ""))).to-dict()

/// Os campos da capa de um problema. Os da sua linha em `trabalhos`, se ela existe, valem mais que os gerais.
#let ficha(problema) = {
  let gerais = dictionary(identificacao)
  let linha = dicionario(gerais.at("trabalhos", default: none)).at(problema, default: none)
  let campos = com-campos(
    gerais + dicionario(linha),
    ..("instituicao", "curso", "cidade", "ano", "disciplina", "docente", "autores"),
  )
  let grupo = (campos.autores,).flatten()
  if grupo == () { grupo.push(none) }
  campos + (autores: grupo.map(autor => com-campos(autor, "nome", "matricula")))
}

/// Um campo preenchido é um número, ou uma cadeia que não está em branco nem tem colchetes.
#let preenchido(valor) = {
  type(valor) in (int, float) or (type(valor) == str and valor.trim() != "" and not valor.contains(regex("[\[\]]")))
}

#let campo(valor) = {
  if preenchido(valor) { return [#valor] }
  let escrito = type(valor) == content or (type(valor) == str and valor.trim() != "")
  highlight(if escrito { valor } else { "[em branco]" })
}

#let incompleta(problema) = {
  let (autores, ..gerais) = ficha(problema)
  not (gerais, ..autores).map(dictionary.values).join().all(preenchido)
}

/// As palavras-chave do PDF. É por elas que `make submission` reconhece o relatório de um problema, e um rascunho.
#let marcas(problemas) = {
  ("relatorio-de-" + if problemas.len() == 1 { problemas.first() } else { "todos" },)
  if problemas.any(incompleta) { ("capa-por-preencher",) }
}

// O código de identificacao.typ: as mesmas linhas, sem os comentários e com as cadeias e os colchetes vazios.
#let codigo = read("identificacao.typ").replace(
  regex(`^\u{FEFF}|("(\\.|[^"\\])*"|\[[^\]]*\])|//.*|/\*(?s:.*?)\*/`.text),
  achado => (if achado.captures.first() != none { "()" }) + achado.text.replace(regex("."), ""),
)

// O que fica fora de um #let não sai na capa, e um segundo `#let autores` apaga o primeiro.
#let onde-vao = "Cada autor vai dentro dos parênteses de `#let autores = ( ... )`, e um comentário começa com //."
#let abertos = 0
#for (numero, linha) in codigo.split("\n").enumerate(start: 1) {
  let solta = abertos == 0 and linha.split(";").any(parte => not parte.contains(regex("^\s*(#let\s|$)")))
  assert(not solta, message: "em identificacao.typ, a linha " + str(numero) + " está fora de um #let. " + onde-vao)
  abertos += linha.matches(regex("[({]")).len() - linha.matches(regex("[)}]")).len()
}
#assert(
  codigo.matches(regex("#let\s+autores\s*=")).len() <= 1,
  message: "identificacao.typ tem mais de um `#let autores`, e só o último sairia na capa. " + onde-vao,
)

// Sem aspas, 0471 viraria 471, e 2026/2, uma divisão. Todo valor que começa com um dígito precisa sair na capa tal
// como foi escrito.
#for achado in codigo.matches(regex("(?:\w+\s*[=:]|[,(])\s*(\d[^,;)\r\n]*)")) {
  let escrito = achado.captures.first().trim()
  let lido = str(eval(escrito))
  let conselho = "escreva " + repr(escrito) + " entre aspas, pois sem elas a capa diria " + lido
  assert(lido == escrito, message: "em identificacao.typ, onde está `" + achado.text.trim() + "`, " + conselho)
}

#let folhas-iniciais(titulo, subtitulo, problemas, rosto: true) = {
  let fichas = problemas.map(ficha)
  let todos(nome) = fichas.map(ficha => ficha.at(nome)).dedup().map(campo).join(linebreak())
  let grupo = fichas.map(ficha => ficha.autores).flatten().dedup()
  let autores = grupo.map(autor => [#campo(autor.nome) -- #campo(autor.matricula)]).join(linebreak())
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
    let destinos = turmas.map(((disciplina, docente)) => [à disciplina #disciplina (docente: #docente)])
    let natureza = text(11pt)[
      #set par(leading: 0.2em, spacing: 1em)
      Relatório apresentado #destinos.join("; ", last: "; e "), como parte da avaliação.
      #parbreak() #todos("curso") -- #todos("instituicao").
    ]
    (autores, v(1fr) + nome, pad(left: 50%, align(left, natureza)), v(1fr) + rodape).join(v(1fr))
  })
}
