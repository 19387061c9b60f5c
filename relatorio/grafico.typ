// Um gráfico de medidas, com uma curva teórica para comparação.
#import "elementos.typ": num

#let cores = (rgb("#1558b0"), rgb("#c2410c"))

/// Por extenso, porque um expoente sairia pequeno demais.
#let potencia(decada) = {
  let milhares = calc.clamp(calc.div-euclid(decada, 3), 0, 3)
  num(calc.pow(10.0, decada - 3 * milhares), casas: calc.max(0, -decada)) + ("", " mil", " mi", " bi").at(milhares)
}

// Uma escala tem os `rotulos` das suas marcas, igualmente espaçadas, e a `fracao` do eixo em que cai cada valor.

#let logaritmica(valores) = {
  let primeira = calc.floor(calc.log(calc.min(..valores)))
  let ultima = calc.max(primeira + 1, calc.ceil(calc.log(calc.max(..valores))))
  (
    rotulos: range(primeira, ultima + 1).map(potencia),
    fracao: valor => (calc.log(valor) - primeira) / (ultima - primeira),
  )
}

#let linear(valores) = {
  let maximo = calc.max(..valores)
  let decada = calc.floor(calc.log(maximo / 6))
  let passo = (1, 2, 5, 10).map(fator => fator * calc.pow(10.0, decada)).find(passo => 6 * passo >= maximo)
  let passos = calc.ceil(maximo / passo)
  (
    rotulos: range(passos + 1).map(n => num(n * passo, casas: calc.max(0, -decada))),
    fracao: valor => valor / (passos * passo),
  )
}

/// `series` leva o nome de cada conjunto de medidas aos seus pontos (x, y). `teoria` tem o `nome` e os `pontos` da curva.
#let grafico(eixo-x, eixo-y, series, teoria, escala: linear, largura: 5.9cm, altura: 5.5cm) = {
  let pontos = series.values().join() + teoria.pontos
  let (xs, ys) = (0, 1).map(eixo => escala(pontos.map(ponto => ponto.at(eixo))))
  let lugar((x, y)) = (largura * (xs.fracao)(x), altura * (1 - (ys.fracao)(y)))
  let em(dx, dy, corpo) = place(top + left, dx: dx, dy: dy, place(center + horizon, box(width: altura, corpo)))
  let risco(de, ate) = place(top + left, line(start: de, end: ate, stroke: 0.4pt + luma(200)))
  let marca(n) = (circle, square).at(n)(width: 4.5pt, fill: cores.at(n))

  set text(9pt)
  pad(left: 1.5cm, right: 0.5cm, top: 0.2cm, bottom: 0.95cm, box(width: largura, height: altura, {
    for (n, rotulo) in xs.rotulos.enumerate() {
      let x = largura * n / (xs.rotulos.len() - 1)
      risco((x, 0pt), (x, altura))
      em(x, altura + 0.3cm, rotulo)
    }
    for (n, rotulo) in ys.rotulos.rev().enumerate() {
      let y = altura * n / (ys.rotulos.len() - 1)
      risco((0pt, y), (largura, y))
      em(-0.55cm, y, rotulo)
    }
    em(largura / 2, altura + 0.75cm, eixo-x)
    em(-1.3cm, altura / 2, rotate(-90deg, eixo-y))
    let curva = teoria.pontos.map(lugar)
    place(top + left, curve(stroke: 0.8pt, curve.move(curva.first()), ..curva.map(curve.line)))
    for (n, serie) in series.values().enumerate() {
      for (dx, dy) in serie.map(lugar) { em(dx, dy, marca(n)) }
    }
    let legenda = series.keys().enumerate().map(((n, nome)) => (marca(n), nome))
    legenda.push((line(length: 0.4cm, stroke: 0.8pt), teoria.nome))
    place(top + left, dx: 2pt, dy: 2pt, box(fill: white, inset: 2pt, {
      grid(columns: 2, gutter: 3pt, align: (center + horizon, left + horizon), ..legenda.flatten())
    }))
  }))
}
