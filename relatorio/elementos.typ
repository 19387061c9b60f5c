// Figuras, tabelas, listagens e números, lidos de dados/ e dos fontes dos programas.

#let dado(nome) = read("dados/" + nome).trim(at: end)
#let planilha(nome) = csv("dados/" + nome, row-type: dictionary)

/// Um número à brasileira: 1.234,5.
#let num(valor, casas: 0) = {
  let digitos = str(int(calc.round(calc.abs(float(valor)) * calc.pow(10, casas))))
  digitos = "0" * calc.max(0, casas + 1 - digitos.len()) + digitos
  let corte = digitos.len() - casas
  let inteiro = digitos.slice(0, corte).rev().clusters().chunks(3).map(array.join).join(".").rev()
  (if float(valor) < 0 { "−" }) + inteiro + (if casas > 0 { "," + digitos.slice(corte) })
}

#let figura(titulo, corpo, fonte: "elaboração própria", tipo: image) = figure(
  stack(spacing: 0.5em, corpo, [Fonte: #fonte.]),
  caption: titulo,
  kind: tipo,
)

#let tabela(titulo, cabecalho, linhas, fonte: "elaboração própria", ..opcoes) = figura(
  titulo,
  table(
    columns: cabecalho.len(),
    align: (x, _) => if x == 0 { left } else { right },
    stroke: none,
    inset: (x: 6pt, y: 2.2pt),
    ..opcoes,
    table.hline(),
    table.header(..cabecalho.map(strong)),
    table.hline(stroke: 0.5pt),
    ..linhas.flatten(),
    table.hline(),
  ),
  fonte: fonte,
  tipo: table,
)

#let caixa(texto, tamanho: 7.5pt, lang: none) = block(width: 100%, fill: luma(246), inset: 5pt, {
  show raw: set text(tamanho)
  align(left, raw(texto, lang: lang, block: true))
})

/// Comandos e o que eles imprimiram, em uma coluna para cada arquivo de dados/.
#let execucao(titulo, colunas: auto, ..nomes) = figura(
  titulo,
  grid(
    columns: if colunas == auto { (1fr,) * nomes.pos().len() } else { colunas },
    gutter: 4pt,
    fill: luma(246),
    ..nomes.pos().map(nome => caixa(dado(nome))),
  ),
  fonte: "saída dos programas",
  tipo: raw,
)

/// A função de um fonte que começa com `inicio`. O caminho parte da raiz do projeto, com uma barra.
#let listagem(titulo, caminho, inicio) = {
  let linhas = read(caminho).replace("\r", "").split("\n")
  let primeira = linhas.position(linha => linha.starts-with(inicio))
  assert(primeira != none, message: caminho + " não tem " + inicio)
  let resto = linhas.slice(primeira)
  let codigo = resto.slice(0, resto.position(linha => linha == "}") + 1).join("\n")
  figura(titulo, caixa(codigo, tamanho: 6.7pt, lang: "cpp"), fonte: raw(caminho.slice(1)), tipo: raw)
}

/// Um SVG dos programas, com as palavras trocadas segundo `traducao`.
#let desenho(nome, traducao: (), ..opcoes) = {
  let svg = dado(nome).replace(regex("(Helvetica[^']*)?sans-serif"), "Libertinus Serif")
  for (ingles, portugues) in traducao { svg = svg.replace(ingles, portugues) }
  image(bytes(svg), format: "svg", ..opcoes)
}
