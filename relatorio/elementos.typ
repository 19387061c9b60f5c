// O que os capítulos usam: números, figuras, tabelas, quadros, listagens e provas.

// ---- Números, lidos de dados/

#let dado(nome) = read("dados/" + nome).replace("\r", "").trim(at: end)
#let planilha(nome) = csv("dados/" + nome, row-type: dictionary)

/// Um arquivo de comandos e saídas. Sem um comando, nada garantiria que o texto veio dos programas.
#let transcricao(nome) = {
  let conselho = "escreva um em uma linha que comece com \"$ \" e rode make relatorio-runs"
  let texto = dado(nome).trim("\u{FEFF}")
  assert(texto.contains(regex("(?m)^[$] .*\S")), message: "relatorio/dados/" + nome + " não tem nenhum comando; " + conselho)
  texto
}

/// A linha de um CSV cujo primeiro campo é `chave`.
#let registro(nome, chave) = {
  let linha = planilha(nome).find(linha => linha.values().first() == chave)
  assert(linha != none, message: nome + " não tem a linha " + chave)
  linha
}

/// Um número à brasileira: 1.234,5.
#let num(valor, casas: 0) = {
  let digitos = str(int(calc.round(calc.abs(float(valor)) * calc.pow(10, casas))))
  digitos = "0" * calc.max(0, casas + 1 - digitos.len()) + digitos
  let corte = digitos.len() - casas
  let inteiro = digitos.slice(0, corte).rev().clusters().chunks(3).map(array.join).join(".").rev()
  (if float(valor) < 0 { "−" }) + inteiro + (if casas > 0 { "," + digitos.slice(corte) })
}

#let maquina = {
  let (processador, compilador) = dado("maquina.txt").split("\n")
  [uma máquina com #processador e #compilador]
}

// ---- Figuras, tabelas e quadros. Nada neles pode ter menos de 8 pt, o que exclui índices e expoentes.

#let menor-letra = 8pt

/// A `fonte` tem uma só linha. Ela é escrita na margem de baixo do corpo, e assim nunca muda de página sem ele.
#let figura(titulo, corpo, fonte: "elaboração própria", tipo: image) = figure(
  block(width: 100%, inset: (bottom: 1.5em), {
    block(below: 0pt, corpo)
    block(above: 0pt, height: 0pt, width: 100%, place(top + center, dy: 0.5em)[Fonte: #fonte.])
  }),
  caption: titulo,
  kind: tipo,
)

/// Impede que uma figura flutue para depois da tabela que a explica.
#let fixa = block.with(breakable: false, width: 100%, spacing: 1.4em)

/// Um SVG dos programas, com os pares de `trocas` substituídos. Recusa a largura em que a letra ficaria pequena.
#let desenho(nome, largura, trocas: ()) = {
  let svg = dado(nome).replace(regex("(Helvetica[^'\"]*)?sans-serif"), "Libertinus Serif")
  for (velho, novo) in trocas { svg = svg.replace(velho, novo) }
  let numeros(padrao) = svg.matches(regex(padrao + "([\d.]+)")).map(achado => float(achado.captures.last()))
  let letra = calc.min(..numeros("font(-size)?[=:]['\" ]*"))
  let minima = menor-letra * numeros("viewBox=.\S+ \S+ ").first() / letra
  assert(largura >= minima, message: nome + " precisa de " + num(minima.cm() + 0.05, casas: 1) + " cm de largura")
  image(bytes(svg), format: "svg", width: largura)
}

/// Números: aberta dos lados. As `opcoes` são as de `table`.
#let tabela(titulo, cabecalho, linhas, fonte: "elaboração própria", ..opcoes) = figura(
  titulo,
  table(
    columns: cabecalho.len(),
    align: (x, _) => bottom + if x == 0 { left } else { right },
    stroke: none,
    inset: (x: 6pt, y: 2.5pt),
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

/// Texto: fechado por todos os lados.
#let quadro(titulo, cabecalho, linhas, fonte: "elaboração própria", ..opcoes) = figura(
  titulo,
  table(
    columns: cabecalho.len(),
    align: left + horizon,
    stroke: 0.5pt,
    inset: (x: 5pt, y: 3.5pt),
    ..opcoes,
    table.header(..cabecalho.map(strong)),
    ..linhas.flatten(),
  ),
  fonte: fonte,
  tipo: "quadro",
)

// ---- Listagens. Cabem 90 colunas; a linha mais longa continua, recuada, na seguinte.

#let caixa(texto, lang: none, numerada: false) = {
  show raw: set text(menor-letra)
  show raw: it => grid(
    columns: (if numerada { 2em } else { 0pt }, 1fr),
    row-gutter: 0.3em,
    align: left,
    ..for linha in it.lines {
      let recuo = linha.text.len() - linha.text.trim(at: start).len()
      let numero = if numerada { text(luma(110), str(linha.number)) }
      let conteudo = if linha.text == "" { hide[.] } else { linha.body }
      (numero, par(hanging-indent: (recuo + 6) * 0.6em, leading: 0.3em, conteudo))
    },
  )
  block(width: 100%, fill: luma(246), inset: 5pt, spacing: 3pt, raw(texto, lang: lang, block: true))
}

/// Comandos para o leitor. Os testes executam cada um no ZIP do problema.
#let comandos(titulo, texto) = figura(titulo, caixa(texto.text, lang: "sh"), tipo: raw)

/// Comandos e o que eles imprimiram, de um ou mais arquivos de dados/.
#let execucao(titulo, ..nomes) = figura(
  titulo,
  caixa(nomes.pos().map(transcricao).join("\n")),
  fonte: "saída dos programas",
  tipo: raw,
)

/// O `trecho` das linhas de um fonte. Só ele precisa estar em UTF-8: o resto, que pode trazer os nomes do grupo em
/// outra codificação, é lido byte a byte.
#let do-fonte(caminho, trecho) = {
  let linhas = array(read(caminho, encoding: none)).map(str.from-unicode).join().replace("\r", "").split("\n")
  str(bytes(trecho(linhas).codepoints().map(str.to-unicode)))
}

/// As funções de um fonte que começam com cada um dos `inicios`. O caminho parte da raiz do projeto, com uma barra.
#let listagem(titulo, caminho, ..inicios) = {
  let funcao(linhas, inicio) = {
    let primeira = linhas.position(linha => linha.trim(at: start).starts-with(inicio))
    let conselho = "ponha em dia a #listagem que a cita, em relatorio/capitulos/" + caminho.split("/").at(1)
    assert(primeira != none, message: caminho.slice(1) + " não tem mais a função `" + inicio + "`; " + conselho)
    let recuo = " " * linhas.at(primeira).position(inicio)
    let resto = linhas.slice(primeira).map(linha => linha.trim(recuo, at: start, repeat: false))
    resto.slice(0, resto.position(linha => linha.starts-with("}")) + 1).join("\n")
  }
  let codigo = do-fonte(caminho, linhas => inicios.pos().map(funcao.with(linhas)).join("\n\n"))
  figura(titulo, caixa(codigo, lang: "cpp", numerada: true), fonte: raw(caminho.slice(1)), tipo: raw)
}

// ---- Provas

#let prova(corpo) = parbreak() + [_Prova._ #corpo #h(1fr) $square$] + parbreak()
