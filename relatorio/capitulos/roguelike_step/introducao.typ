#import "../../elementos.typ": *

Em um jogo de texto do tipo _roguelike_, é incômodo que o jogador pare a cada esbarrão: se ele anda contra uma parede,
deve deslizar para a direção livre mais próxima. O problema é, dadas uma direção e as 3 × 3 células em volta do jogador,
devolver as células depois de um passo. Trata-se de _golfe de código_: vence o menor fonte correto, em bytes.

Como um fonte assim é ilegível, escrevemos antes uma versão clara, que fixa a regra. A @passo-golfe explica as soluções
curtas, e a @passo-testes, como compilar, executar e conferir todas.

== A regra do anel

O jogador (`@`) está no centro de uma grade 3 × 3 de chão (`.`) e paredes (`#`) e recebe uma direção, um dígito
do teclado numérico. Com 5, fica parado. Senão, as oito células em volta formam um anel, e ele vai para o chão
_mais próximo da direção pedida, ao longo do anel_. Se há dois à mesma distância, sorteia um; se não há nenhum,
fica. A @fig-anel mostra um empate, e a @lst-passo, a função que devolve todos os resultados possíveis, em
tempo constante. Nela, `ring` lista o anel em sentido horário, e `detour` é a distância à direção pedida, `aim`.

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
  fonte: [elaboração própria, com a saída da versão legível],
) <fig-anel>

#listagem([A regra do anel], "/roguelike_step/step.cpp", "std::vector<Room> outcomes") <lst-passo>
