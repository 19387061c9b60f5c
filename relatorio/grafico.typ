// Um gráfico de linhas com os dois eixos em escala logarítmica.
#import "elementos.typ": num

#let cores = (rgb("#1558b0"), rgb("#c2410c"), rgb("#0c7a55"), luma(110))
#let tracos = ("solid", "dashed", "dash-dotted", "dotted")

/// Por extenso, porque um expoente sairia pequeno demais.
#let potencia(decada) = {
  let milhares = calc.clamp(calc.div-euclid(decada, 3), 0, 3)
  num(calc.pow(10.0, decada - 3 * milhares), casas: calc.max(0, -decada)) + ("", " mil", " mi", " bi").at(milhares)
}

/// `series` leva o nome de cada linha aos seus pontos (x, y).
#let grafico(eixo-x, eixo-y, series, largura: 5.9cm, altura: 5cm) = {
  let pontos = series.values().join()
  let decadas(eixo) = {
    let logs = pontos.map(ponto => calc.log(ponto.at(eixo)))
    range(calc.floor(calc.min(..logs)), calc.ceil(calc.max(..logs)) + 1)
  }
  let (xs, ys) = (decadas(0), decadas(1))
  let x(decada) = largura * (decada - xs.first()) / (xs.len() - 1)
  let y(decada) = altura * (ys.last() - decada) / (ys.len() - 1)
  let em(dx, dy, corpo) = place(top + left, dx: dx, dy: dy, place(center + horizon, box(width: altura, corpo)))
  let traco(n) = (paint: cores.at(n), dash: tracos.at(n), thickness: 1.2pt)

  set text(9pt)
  pad(left: 1.5cm, right: 0.5cm, top: 0.2cm, bottom: 0.95cm, box(width: largura, height: altura, {
    for decada in xs {
      place(top + left, line(start: (x(decada), 0pt), end: (x(decada), altura), stroke: 0.4pt + luma(200)))
      em(x(decada), altura + 0.3cm, potencia(decada))
    }
    for decada in ys {
      place(top + left, line(start: (0pt, y(decada)), end: (largura, y(decada)), stroke: 0.4pt + luma(200)))
      em(-0.55cm, y(decada), potencia(decada))
    }
    em(largura / 2, altura + 0.75cm, eixo-x)
    em(-1.3cm, altura / 2, rotate(-90deg, eixo-y))
    for (n, serie) in series.values().enumerate() {
      let lugares = serie.map(((a, b)) => (x(calc.log(a)), y(calc.log(b))))
      place(top + left, curve(stroke: traco(n), curve.move(lugares.first()), ..lugares.map(curve.line)))
      for (dx, dy) in lugares { em(dx, dy, circle(radius: 1.6pt, fill: cores.at(n))) }
    }
    let legenda = series.keys().enumerate().map(((n, nome)) => (line(length: 0.6cm, stroke: traco(n)), nome))
    place(top + left, dx: 2pt, dy: 2pt, box(fill: white, inset: 2pt, {
      grid(columns: 2, gutter: 3pt, align: left + horizon, ..legenda.flatten())
    }))
  }))
}
