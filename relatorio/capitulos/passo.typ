#import "../elementos.typ": *

#let golfe = dado("golfe.txt").split("\n").map(linha => linha.matches(regex("\d+")).map(achado => achado.text))
#let ((bytes-cpp, casos, empates), (bytes-c, ..)) = golfe
#let (resultados, parados) = dado("passo-contagem.txt").split()

= O passo com deslizamento <cap-passo>

== A regra do anel

O jogador (`@`) está no centro de uma grade 3 × 3 de chão (`.`) e paredes (`#`) e recebe uma direção, um dígito
do teclado numérico. Com 5, fica parado. Senão, as oito células em volta formam um anel, e ele vai para o chão
_mais próximo da direção pedida, ao longo do anel_. Se há dois à mesma distância, sorteia um; se não há nenhum,
fica. A @fig-anel mostra um empate, e a @lst-passo, a função pura que devolve todos os resultados possíveis, em
tempo constante.

#let sala(celulas, legenda) = stack(
  spacing: 0.4em,
  table(
    columns: (0.6cm,) * 3,
    rows: 0.6cm,
    align: center + horizon,
    stroke: 0.5pt,
    inset: 0pt,
    ..celulas.replace(regex("\s"), "").clusters().map(celula => table.cell(
      fill: ("#": luma(190), "@": rgb("#ffe9a8")).at(celula, default: none),
      raw(celula),
    )),
  ),
  legenda,
)
#let (um, outro) = dado("passo-empate.txt").split("\n\n")
#figura(
  [Um passo na direção 7, com dois resultados possíveis],
  grid(
    columns: (2.9cm,) * 5,
    sala("789 456 123", [direções]),
    sala("012 1@3 234", [distâncias a 7]),
    sala("##. #@# ..#", [antes]),
    sala(um, [depois]),
    sala(outro, [ou depois]),
  ),
  fonte: [elaboração própria e `roguelike_step --all`],
) <fig-anel>

#listagem([A regra do anel], "/roguelike_step/step.cpp", "std::vector<Room> outcomes") <lst-passo>

== A verificação exaustiva

Com nove direções e $2^8$ vizinhanças, há só #num(casos) casos, e todos são testados. O gabarito foi escrito de
outro modo, sem anel: ele escolhe as células de chão que formam o menor _ângulo_ com a direção. Dos casos,
#num(empates) são empates e #num(parados) deixam o jogador parado, e ao todo há #num(resultados) resultados.

== A solução de golfe

A solução em C++ tem *#bytes-cpp bytes*, contando a inclusão, e a mesma ideia em C tem *#bytes-c*. O chão é `v`, a
parede é `#`, o jogador é `w`, e os dígitos seguem o teclado de telefone, com `1 2 3` em cima. A função recebe o
vetor `g` das nove células, que ela altera, e o dígito `d`. Nos arquivos, a cadeia tem dez bytes crus; na
@lst-golfe, cada um aparece como um escape octal.

#let legivel(caminho) = read(caminho).replace(regex("[\x01-\x09]"), b => "\\" + str(b.text.to-unicode(), base: 8))
#figura(
  [As soluções em C++ e em C],
  stack(
    spacing: 3pt,
    caixa(legivel("/roguelike_step/golf.cpp"), tamanho: 6.7pt),
    caixa(legivel("/roguelike_step/golf.c"), tamanho: 6.7pt),
  ),
  fonte: [`roguelike_step/golf.cpp` e `golf.c`],
  tipo: raw,
) <lst-golfe>

Procurar para os dois lados gastaria bytes. Em vez disso, `d` dá voltas no anel, sempre no sentido horário,
enquanto um relógio `t` decresce, e só pode parar em chão e dentro de uma janela de tempo (@tab-golfe).

#tabela(
  [A solução, peça por peça],
  ([Peça], [Função]),
  (
    (`#import<ios>`, [O modo mais curto de declarar `rand`]),
    (`t=g--[4]--`, [Inicia o relógio em 119 (`w`), troca o jogador por chão e desloca `g`, para que `g[d]` seja a
      célula do dígito `d`]),
    (`g[d]%2`, [Segue adiante se há parede: `#` é ímpar, e `v` é par]),
    (`t%15*9+rand()%4<t`, [Segue adiante enquanto a janela está fechada]),
    (`d="…"[d%t--]`, [Passa ao vizinho horário: 1, 2, 3, 6, 9, 8, 7, 4; o 5 leva a si mesmo]),
    (`g[d]++`, [Transforma em jogador o chão em que parou]),
  ),
  align: left,
) <tab-golfe>

Uma janela se abre a cada 15 passos, um a menos que duas voltas; logo, cada uma começa uma célula antes da
anterior e, como `t` diminui, dura dois passos a mais. Contando a partir da direção pedida, a primeira cobre a
posição $0$; a segunda, de $-1$ a $+1$; a terceira, de $-2$ a $+2$; e assim por diante. Conforme `rand`, a janela
dura um passo extra, que dá a vez ao lado horário antes do anti-horário: é o sorteio do empate. Se só há paredes,
o relógio se esgota, `d%t` chega a 0, e a cadeia devolve o jogador ao centro.

O comando `make golf` compila esses mesmos arquivos, repete cada um dos #num(casos) casos e exige que apareçam
os dois resultados de cada empate, e nenhum outro.
