#import "../../elementos.typ": *
#import "serra.typ": janelas, serra
#import "numeros.typ": *

#let fontes = (
  read("/roguelike_step/golf.cpp"),
  read("/roguelike_step/golf_array.cpp"),
  read("/roguelike_step/golf.c"),
).map(fonte => fonte.replace("\r", ""))

= As soluções de golfe <passo-golfe>

A @tab-golfe põe nossas três soluções ao lado das que acompanham o enunciado, entre as quais só é menor a escrita em Pyth, uma
linguagem feita para o golfe. As de C++ são funções _lambda_, e seu tamanho inclui a linha que declara `rand`.

#tabela(
  [Tamanho das soluções],
  ([Solução], [Linguagem], [Chamada], [Chão, parede, jogador], [Bytes]),
  (
    (`golf.cpp`, [C++], `f(g, d)`, `v # w`, strong(bytes-cpp)),
    (`golf_array.cpp`, [C++], `f(a)`, `v ~ w`, strong(bytes-vetor)),
    (`golf.c`, [C89], `f(g, d)`, `v # w`, strong(bytes-c)),
    ([Do enunciado], [Pyth], [--], [--], [70]),
    ([Do enunciado], [JavaScript], [--], [--], [163]),
    ([Do enunciado], [Python], [--], [--], [175]),
  ),
  align: (left, left, left, center, right),
  fonte: [`make golf` e enunciado do problema],
) <tab-golfe>

O enunciado deixa escolher os caracteres e o teclado. Usamos o de telefone, com 1,~2~e~3 em cima, porque nele os dígitos
seguem a ordem das células. O argumento `g` é um vetor de `int` com os nove caracteres, alterado no lugar, e `d` é o
dígito, de 1 a 9. Em `f(a)`, um só vetor traz o dígito e, depois dele, os caracteres. *Quem chama deve semear `rand`*:
sem `srand`, um empate cai para o mesmo lado em toda execução.

Nos arquivos, a cadeia entre aspas tem dez bytes crus. Na @lst-golfe, cada um aparece como um escape octal, e a linha foi
quebrada antes do corpo do laço, para caber na página.

#let legivel(fonte) = {
  fonte.replace(regex("[\x01-\x09]"), b => "\\" + str(b.text.to-unicode(), base: 8)).replace(";)", ";)\n    ")
}
#figura(
  [As soluções `golf.cpp`, `golf_array.cpp` e `golf.c`, nessa ordem],
  fontes.map(fonte => caixa(legivel(fonte))).join(),
  fonte: [pasta `roguelike_step/`],
  tipo: raw,
) <lst-golfe>

== Peça por peça

Procurar para os dois lados gastaria bytes. Em vez disso, `d` dá voltas no anel, sempre no sentido horário, enquanto um
relógio `t` decresce. Ele só pode parar em chão, e só dentro de uma _janela_ em torno da direção pedida, que se alarga com
o tempo. Assim, o primeiro chão aceito é o mais próximo. O @qua-pecas percorre `golf.cpp`; em `golf_array.cpp`, `*g` faz
o papel de `d`, e `golf.c` dispensa a inclusão e quase todos os tipos.

#let peca(codigo) = {
  assert(codigo.text.split("…").all(parte => parte in fontes.first()), message: "golf.cpp não tem " + codigo.text)
  codigo
}
#quadro(
  [As peças de `golf.cpp`],
  ([Peça], [Função]),
  (
    (peca(`#import<ios>`), [O modo mais curto que achamos de declarar `rand`]),
    (peca(`t=g--[4]--`), [Inicia o relógio em 119, o código de `w`; troca o jogador por chão, pois `v` é 118; e desloca
      `g`, para que `g[d]` seja a célula do dígito `d`]),
    (peca(`t*3430%g[d]`), [Vale 0 em uma parede e, no chão, o resto de 8#h(0.1em)_t_ por 118]),
    (peca(`-rand()%9<t`), [Segue adiante enquanto esse valor, menos um sorteio de 0 a 8, fica abaixo do relógio]),
    (peca(`d="…"[d%t--]`), [Passa ao vizinho horário (1, 2, 3, 6, 9, 8, 7, 4, 1) e desce o relógio; o 5 leva a si
      mesmo. Enquanto `t` é maior que 9, `d%t` é o próprio `d`]),
    (peca(`g[d]++`), [Transforma em jogador o chão em que parou]),
  ),
) <qua-pecas>

== Por que funciona

Um só resto faz dois testes. O código de `#` é 35, e $3430 = 98 dot 35$; logo, em uma parede o resto é 0, fica abaixo do
relógio, e a volta continua. O código de `v` é 118, e $3430 = 29 dot 118 + 8$; logo, no chão o resto é $8t mod 118$. Em
`golf_array.cpp`, a constante 126 faz o mesmo com a parede `~`, cujo código é 126. Sendo $r$ o sorteio, de 0 a 8, a volta
termina em um chão quando

$ (8t med mod med 118) - r >= t. $ <eq-parada>

À medida que $t$ desce, $8t mod 118$ desenha uma serra, que salta para o alto a cada 15 passos, aproximadamente
(@fig-serra). A janela está aberta enquanto a serra fica acima do relógio. Como 15 passos são um a menos que duas voltas,
cada janela começa uma célula antes da anterior; como o relógio está mais baixo, dura dois passos a mais.

#figura([A serra e o relógio, a cada passo da volta], serra) <fig-serra>

A @tab-janelas conta as posições no sentido horário, a partir da direção pedida. A primeira janela cobre a posição 0; a
segunda, de −1 a +1; a terceira, de −2 a +2. No último passo de cada uma, a serra passa tão perto do relógio que $r$
decide. Esse passo dá ao lado horário a chance de ser aceito antes do anti-horário, que abre a janela seguinte: é o
sorteio do empate. As chances não são iguais, mas o enunciado só pede que os dois lados sejam possíveis.

A quinta janela aceita com certeza a célula oposta, +4, a única que faltava. Com o dígito 5, `d` nunca sai do centro, que
virou chão, e a primeira janela o aceita. Se só há paredes, o relógio se esgota: `d%t` chega a 0, a cadeia leva `d` ao
centro, e o jogador fica onde estava.

#let sinal(n) = (if n > 0 { "+" }) + num(n)
#tabela(
  [As quatro primeiras janelas],
  ([Relógio ao abrir], [Aceita o chão em], [Conforme o sorteio, em], [Com chance]),
  janelas.slice(0, 4).map(janela => (
    num(janela.first().t),
    janela.filter(passo => passo.nonos == 9).map(passo => sinal(passo.posicao)).join(", "),
    sinal(janela.last().posicao),
    [#janela.last().nonos/9],
  )),
  align: center,
  fonte: [calculada pela @eq-parada],
) <tab-janelas>
