#import "../../elementos.typ": *
#import "grade.typ": grade

Em um jogo de texto do tipo _roguelike_, é incômodo que o jogador pare a cada esbarrão: se ele anda contra uma parede,
deve deslizar para a direção livre mais próxima. O problema é, dadas uma direção e as 3 × 3 células em volta do jogador,
devolver as células depois de um passo. Trata-se de _golfe de código_: vence o menor código-fonte correto, em bytes.

Como um código assim é difícil de ler, escrevemos antes uma versão legível, que fixa a regra. A @passo-golfe explica a
solução de golfe, em código de máquina, e as versões em C++ e em C. A @passo-testes mostra como executá-las
e como foram testadas.

== A regra do anel

O jogador (`@`) está no centro de uma grade de chão (`.`) e paredes (`#`) e recebe uma direção, que é um dígito do
teclado numérico. Com 5, fica parado. Senão, as oito células em volta formam um anel, e ele vai para o chão _mais
próximo da direção pedida, ao longo do anel_. Se há dois à mesma distância, sorteia um; se não há nenhum, fica parado. A
@fig-anel mostra um empate, e a @lst-passo, a função que devolve todos os resultados possíveis, em tempo constante. Nela,
`ring` lista o anel em sentido horário, e `detour` é a distância à direção pedida, `aim`.

#let (um, outro) = transcricao("passo-empate.txt").split("\n").slice(1).join("\n").split("\n\n")
#figura(
  [Um passo na direção 7, com dois resultados possíveis],
  grid(
    columns: (2.9cm,) * 5,
    row-gutter: 0.4em,
    ..("789 456 123", "012 1@3 234", "##. #@# ..#", um, outro).map(grade),
    [direções], [distâncias a 7], [antes], [depois], [ou depois],
  ),
  fonte: [elaboração própria, com a saída da versão legível],
) <fig-anel>

#listagem([A regra do anel], "/roguelike_step/step.cpp", "std::vector<Room> outcomes") <lst-passo>
