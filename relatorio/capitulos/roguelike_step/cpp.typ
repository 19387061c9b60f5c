#import "../../elementos.typ": *
#import "serra.typ": janelas, resto, serra
#import "rastro.typ" as rastro: cedo, tarde
#import "numeros.typ": *

#let (curta, em-c) = (read("/roguelike_step/golf.cpp"), read("/roguelike_step/golf.c"))

/// Com os bytes de controle escritos como escapes, e a linha quebrada antes do corpo do laço.
#let impressa(fonte) = {
  fonte.replace(regex("[\x01-\x09]"), byte => "\\" + str(byte.text.to-unicode(), base: 8)).replace(";)", ";)\n    ")
}

== A versão em C++ <passo-cpp>

A função _lambda_ da @lst-golfe tem *#bytes-cpp bytes* de C++, contada a linha que declara `rand`. No
arquivo, a função ocupa uma só linha, e cada um dos dez escapes da cadeia, como `\11`, é um único byte.

#figura([A solução em C++], caixa(impressa(curta)), fonte: `roguelike_step/golf.cpp`, tipo: raw) <lst-golfe>

Aqui também o dígito $d$, guardado em `*g`, dá voltas no anel, enquanto um relógio $t$ diminui. Ele só pode parar no chão,
e só dentro de uma _janela_: um trecho do anel em torno da direção pedida, que se alarga com o tempo. O @qua-pecas explica
cada peça.

#let peca(codigo) = {
  let falta = "roguelike_step/golf.cpp não tem mais `" + codigo.text + "`; ponha em dia o quadro das peças, neste capítulo"
  assert(codigo.text.split("…").all(parte => parte in curta), message: falta)
  codigo
}
#quadro(
  [As peças da solução em C++],
  ([Peça], [O que faz]),
  (
    (peca(`#import<ios>`), [Declara `rand`; é a forma mais curta que achamos de fazer isso]),
    (peca(`t=--g[5]`), [Troca o jogador (`w`, código 119) por chão (`v`, 118) e inicia o relógio em 118]),
    (peca(`*g="…"[*g%t]`), [Leva _d_ ao vizinho no sentido horário (1, 2, 3, 6, 9, 8, 7, 4, 1); o 5 leva a si mesmo.
      Enquanto _t_ é maior que 9, `*g%t` é o próprio _d_]),
    (peca(`t*126%g[…]`), [Vale 0 se _d_ chegou a uma parede e, se chegou ao chão, o resto de 8#h(0.1em)_t_ por 118]),
    (peca(`rand()%9`), [É o sorteio _r_, de 0 a 8, refeito a cada iteração]),
    (peca(`<t;)t--`), [Se o valor, menos _r_, ficou abaixo do relógio, diminui o relógio e continua]),
    (peca(`g[*g]++`), [Põe o jogador no chão em que _d_ parou]),
  ),
) <qua-pecas>

== Um empate em C++, do começo ao fim

O @qua-rastro acompanha $t$ e $d$ no empate da @fig-anel. No teclado de telefone, a direção pedida é 1, e há chão nas
células 3, 7 e 8. Cada linha é uma volta no anel, e cada número é o relógio $t$ em uma iteração do laço. As paredes estão em cinza; no
chão, o resto de $8t$ por 118 vem entre parênteses.

#quadro(
  [O relógio _t_ em cada célula _d_ visitada, com as duas paradas possíveis em amarelo],
  rastro.cabecalho,
  rastro.linhas,
  inset: (x: 5pt, y: 2pt),
  align: center,
  fonte: [execuções de `golf.cpp` com o sorteio fixado em 0 e em 8],
) <qua-rastro>

#let (resto-cedo, resto-tarde) = (cedo, tarde).map(parada => resto(int(parada.t)))
#let folga = resto-cedo - int(cedo.t)
Nas quatro primeiras voltas, o resto no chão fica sempre abaixo do relógio. Em $t = #cedo.t$, na célula #cedo.d, ele vale
#resto-cedo: se $r <= #folga$, o laço para, e o jogador vai para lá. Senão, $d$ segue até $t = #tarde.t$, na célula
#tarde.d, onde o resto #resto-tarde supera o relógio com qualquer $r$.

== Por que a versão em C++ funciona

Um só resto faz dois testes. O código de `~` é 126; logo, em uma parede o resto de $126t$ é 0, fica abaixo do relógio, e o
laço continua. O código de `v` é 118, e $126 = 118 + 8$; logo, no chão o resto é $8t mod 118$, e o laço para quando

$ (8t med mod med 118) - r >= t. $ <eq-parada>

À medida que $t$ diminui, $8t mod 118$ desenha uma serra, que salta para o alto a cada 15 iterações, aproximadamente
(@fig-serra). A janela está aberta enquanto a serra fica acima do relógio. Como 15 iterações são uma a menos que duas
voltas, cada janela começa uma célula antes da anterior; como o relógio está mais baixo, dura duas iterações a mais.

#fixa[#figura([A serra e o relógio, a cada iteração], serra) <fig-serra>]

A @tab-janelas conta as posições no sentido horário, a partir da direção pedida. A primeira janela cobre a posição 0; a
segunda, de −1 a +1; a terceira, de −2 a +2. Na última iteração de cada uma, a serra passa tão perto do relógio que $r$
decide. Se $r$ é pequeno, o lado horário é aceito ali; senão, vence o anti-horário, que abre a janela seguinte. As chances
não são iguais, mas o enunciado só pede que os dois lados sejam possíveis.

#let sinal(n) = (if n > 0 { "+" }) + num(n)
#tabela(
  [As quatro primeiras janelas],
  ([Relógio ao abrir], [Sempre aceita o chão em], [Pode aceitar em], [Se _r_ vai até]),
  janelas.slice(0, 4).map(janela => (
    num(janela.first().t),
    janela.filter(iteracao => iteracao.nonos == 9).map(iteracao => sinal(iteracao.posicao)).join(", "),
    sinal(janela.last().posicao),
    num(janela.last().nonos - 1),
  )),
  align: center,
  fonte: [calculada pela @eq-parada],
) <tab-janelas>

A quinta janela sempre aceita a célula oposta, +4, a única que faltava. Com o dígito 5, $d$ nunca sai do centro, que
virou chão, e a primeira janela o aceita. Se só há paredes, o relógio chega a 9 ou menos, e em algum momento `*g%t` dá 0.
A posição 0 da cadeia leva $d$ ao centro, e o jogador fica parado.

== A versão em C

O C de 1989 aceita uma função sem declaração e supõe `int` onde o tipo foi omitido. Com isso, a @lst-golfe-c dispensa o
`#import` e fica com #bytes-c bytes. O GCC, a partir da versão 14, e o Clang, a partir da 16, a recusam sem a opção
`-std=c89`.

#figura([A solução em C], caixa(impressa(em-c)), fonte: `roguelike_step/golf.c`, tipo: raw) <lst-golfe-c>
