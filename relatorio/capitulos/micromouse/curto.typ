#import "../../elementos.typ": *

= O rato curto <rato-curto>

Duas consequências do @qua-custos orientam os dois ratos. Andar contra uma parede custa só 1, então `w` já é um sensor,
e mais barato do que `c`, que eles não usam. E uma reta de quatro células custa o mesmo que um giro, então o melhor
caminho nem sempre é o mais curto.

O rato curto chama o início de (0, 0), e anota em uma matriz as células _alcançadas_ e o estado de cada parede: aberta,
fechada ou ainda não testada. A primeira etapa é uma sequência de rodadas (@lst-rodada). Em cada uma, ele lê a distância
se valer a pena, mede o quanto falta a partir de cada célula nova e vai testar a parede mais promissora. Ele joga labirintos de até 200
células de lado, e avisa se encontra um maior. Nenhum dos dois ratos consulta o relógio nem sorteia.

#listagem([As três etapas, e uma rodada da primeira], "/micromouse/short/mouse.hpp", "void play", "void explore") <lst-rodada>

== Os quatro passos

*As candidatas.* Uma _leitura_ é uma resposta de `d`. A primeira deixa como _candidatas_ a objetivo as células de um
losango, e cada uma das seguintes elimina as que não combinam com ela. Como ler custa 3, o rato faz a conta antes. Ele
agrupa as $N$ candidatas pela resposta que dariam na célula em que está. Um grupo de $n_r$ candidatas responde com chance
$n_r slash N$ e deixa $n_r$ delas, de modo que sobram, em média, $sum_r n_r^2 slash N$. O rato lê se isso é no máximo
$"0,6" N$. Quando o sensor falha, ele espera para tentar de novo, e a espera dobra a cada falha seguida.

*A inundação.* Uma busca em largura parte de todas as candidatas ao mesmo tempo, e só passa por células não alcançadas. É
o _flood fill_ de #cite(<lee>, form: "prose"). As candidatas recebem 1, suas vizinhas recebem 2, e assim por diante. Uma
região que o mapa já cercou e que não tem candidatas fica sem número, e o rato não entra nela. A busca se limita ao
retângulo que envolve o mapa e as candidatas, com uma célula de folga. Depois de 10 batidas em um lado do mapa, o rato
toma esse lado pela parede externa e corta ali o retângulo. Se não sobra parede a testar, ele esquece essa suposição.

*A escolha da parede.* O algoritmo de #cite(<dijkstra>, form: "prose") percorre os pares de célula e direção, a partir do
rato e só por paredes abertas. Ele dá a _viagem_ até cada parede, que é o número de comandos para ficar de frente para
ela. Como um giro e um avanço de até quatro células custam sempre 1, uma fila comum já mantém a ordem. O rato testa a
parede de menor

$ "viagem" + 2 dot "inundação" + "reta" + "bifurcação". $

A _inundação_ é o número da célula atrás da parede, e a _reta_ é a distância em linha reta dessa célula à candidata mais
próxima. A _bifurcação_ vale 1,5 se a célula de onde o rato sairia já tem duas saídas, pois uma terceira é menos provável,
e vale 0 nos outros casos (@lst-nota). Sem nenhuma leitura, só contam a viagem e a bifurcação.

#listagem([O custo de terminar um caminho em cada parede], "/micromouse/short/mouse.hpp", "double estimate", "double cost_to_end") <lst-nota>

Refazer a inundação a cada célula nova seria lento. O rato a refaz quando mudam as candidatas ou o retângulo, e no
resto do tempo usa a antiga. Como o mapa só cresce, um número antigo pode ser baixo demais, mas nunca alto demais. Basta então
conferir o da parede vencedora, descendo dele até uma candidata, de um em um, por células não alcançadas. Se a descida
chega lá, uma inundação nova daria a mesma escolha; se não, o rato inunda e escolhe de novo.

*As outras duas etapas.* A mesma busca (@lst-busca) leva o rato de volta ao início, e de novo ao objetivo. O caminho
termina sempre com um `w`, e nenhuma corrida passa por cima do alvo. Na primeira etapa, a busca para assim que a viagem, somada à
menor estimativa atrás de qualquer parede, alcança a melhor soma já vista.

#fixa[#listagem([A busca que serve às três etapas], "/micromouse/short/mouse.hpp", "Route cheapest_route") <lst-busca>]

== Uma decisão feita à mão

No labirinto que `make run` joga, o rato começa lendo a distância 2, o que deixa oito candidatas. Ele bate na parede da
frente, gira à direita e anda uma célula. Ali, três candidatas responderiam 1, e cinco responderiam 3. Uma leitura deixa,
em média, $(3^2 + 5^2) slash 8 = "4,25"$ candidatas, menos do que $"0,6" dot 8 = "4,8"$. Então ele lê, e a resposta é 3. A
@fig-a-mao mostra as cinco candidatas que sobram, e a inundação a partir delas.

// O teste ShortMouse.MakesTheDecisionThatTheReportWorksByHand confere os comandos deste exemplo.
#let casa(numero, parede: none) = table.cell(fill: if numero == 1 { rgb("#cfe8d5") }, {
  str(numero)
  if parede != none [ (#strong(parede))]
})
#let alcancada(texto, ..opcoes) = table.cell(fill: rgb("#fdf0cf"), ..opcoes, texto)
#fixa[#figura(
  [A inundação depois de cinco comandos. As candidatas têm o número 1, o traço grosso é a parede em que o rato bateu, e
    cada letra marca a célula atrás de uma parede que ele pode testar],
  table(
    columns: (1.4cm,) * 5,
    rows: 1cm,
    align: center + horizon,
    stroke: 0.5pt + luma(150),
    ..(3, 2, 1, 2, 3).map(casa),
    ..(2, 1, 2).map(casa), casa(3, parede: "B"), casa(4),
    casa(1), casa(2, parede: "A"), alcancada(stroke: (top: 2.5pt + black))[início], alcancada[rato →], casa(5, parede: "E"),
    casa(2), casa(1), casa(2, parede: "D"), casa(3, parede: "C"), casa(4),
    ..(3, 2, 1, 2, 3).map(casa),
  ),
) <fig-a-mao>]

A @tab-a-mao faz a conta das cinco paredes. Nenhuma é bifurcação. A parede E está bem à frente do rato, mas leva para longe
das candidatas. Vence A, mesmo exigindo meia-volta: o rato manda `r`, `r` e `w`, e a testa com mais um `w`.

#tabela(
  [A conta de cada parede],
  ([Parede], [Comandos até ela], [Viagem], [2 · inundação], [Reta], [Soma]),
  (
    ([A], `r r w`, [3], [4], [1,00], [*8,00*]),
    ([B], `l`, [1], [6], [1,41], [8,41]),
    ([C], `r`, [1], [6], [1,41], [8,41]),
    ([D], `r r w l`, [4], [4], [1,00], [9,00]),
    ([E], [nenhum], [0], [10], [2,83], [12,83]),
  ),
) <tab-a-mao>

== Por que o rato sempre termina <rato-termina>

Uma só regra faz as quatro interpretações do @qua-regras darem na mesma: _em uma célula que possa ser o alvo, o rato
entra sempre com `w`_, nunca correndo. Na segunda e na terceira etapas, ele conhece o alvo e nota a chegada pelas próprias
coordenadas. Resta ver que cada etapa é finita, se o objetivo é alcançável e o sensor não mente.

#prova[
  Enquanto o objetivo não é alcançado, tome um caminho do início até ele, e nesse caminho a última célula alcançada. A
  parede seguinte não foi testada, e dela em diante só há células não alcançadas, até o objetivo, que é candidata. Logo,
  a inundação chega à célula atrás dela, ao menos depois de esquecida a suposição da parede externa, e há uma parede a
  escolher. Todo plano testa uma parede nova, e o número delas é finito; portanto, a primeira etapa acaba. Se `d` não
  responde, qualquer célula nova serve, e o argumento se mantém. Nas outras etapas, o caminho da primeira continua aberto.
]

A prova não depende dos pesos: um peso ruim custa pontos, mas não a partida. Com $n$ células, há $O(n)$ planos, e cada um
faz no máximo uma inundação e duas buscas. O tempo é $O(n^2)$ enquanto as candidatas são poucas, e a memória é $O(n)$.
