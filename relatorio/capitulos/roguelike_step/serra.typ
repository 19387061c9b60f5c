// A condição de parada de golf.cpp, calculada a cada iteração, e o seu desenho.

#let (inicio, fim) = (118, 45)

#let resto(t) = calc.rem(t * 126, 118)

/// `nonos` é a chance de parar ali, se for chão; `posicao` conta no sentido horário, de -3 a +4.
#let iteracoes = range(inicio, fim - 1, step: -1).map(t => (
  t: t,
  nonos: calc.clamp(resto(t) - t + 1, 0, 9),
  posicao: calc.rem(inicio - t + 4, 8) - 3,
))

/// As sequências de iterações em que se pode parar.
#let janelas = iteracoes.map(it => if it.nonos > 0 { it }).split(none).filter(janela => janela != ())

#let serra = {
  let (largura, altura, azul) = (14cm, 4.4cm, rgb("#1558b0"))
  let x(t) = largura * (inicio + 1 - t) / (inicio + 2 - fim)
  let y(valor) = altura * (1 - valor / 125)
  let em(dx, dy, corpo) = place(top + left, dx: dx, dy: dy, place(center + horizon, box(width: altura, corpo)))
  let ponto(nonos) = circle(
    radius: 2pt,
    stroke: 0.7pt + if nonos > 0 { azul } else { luma(160) },
    fill: if nonos == 9 { azul } else if nonos > 0 { white } else { luma(160) },
  )
  let relogio = (paint: rgb("#c2410c"), dash: "dashed")

  set text(9pt)
  pad(left: 1.2cm, bottom: 0.9cm, box(width: largura, height: altura, stroke: 0.4pt + luma(160), {
    for valor in range(0, 125, step: 30) { em(-0.4cm, y(valor), str(valor)) }
    for janela in janelas {
      let (de, ate) = (x(janela.first().t + 0.5), x(janela.last().t - 0.5))
      place(top + left, dx: de, rect(width: ate - de, height: altura, fill: azul.transparentize(90%)))
      em(x(janela.first().t), altura + 0.25cm, str(janela.first().t))
    }
    em(x(inicio), altura + 0.25cm, str(inicio))
    em(largura / 2, altura + 0.7cm, [relógio _t_])
    em(-1cm, altura / 2, rotate(-90deg)[resto de 8#h(0.1em)_t_ por 118])
    place(top + left, line(start: (x(inicio), y(inicio)), end: (x(fim), y(fim)), stroke: relogio))
    for iteracao in iteracoes { em(x(iteracao.t), y(resto(iteracao.t)), ponto(iteracao.nonos)) }
  }))
  block(above: 0.6em, grid(
    columns: 8,
    column-gutter: (0.4em, 1.5em) * 4,
    align: horizon,
    line(length: 0.6cm, stroke: relogio), [relógio],
    ponto(9), [aceita, se é chão],
    ponto(1), [depende do sorteio],
    ponto(0), [continua],
  ))
}
