#import "../../elementos.typ": *
#import "numeros.typ": *

= Testes <rato-testes>

O comando `make test` executa os testes dos ratos e os do árbitro, escritos
com o GoogleTest (@qua-rato-testes). Os sorteios têm semente fixa, para que toda falha se repita.

#quadro(
  [O que os testes dos ratos e do árbitro verificam],
  ([Parte], [Verificação]),
  (
    (table.cell(rowspan: 6)[Ratos], [Terminam labirintos extremos e aleatórios, sob todas as regras e estados dos sensores]),
    [As candidatas são exatamente as células que combinam com todas as leituras],
    [Uma inundação antiga coincide com a nova onde o rato curto confia nela],
    [Os caminhos mínimos têm os custos do algoritmo de Bellman-Ford @cormen],
    [Em cada padrão, o completo custa até 1,25 vez o curto e 1,05 vez a busca em profundidade],
    [Em uma amostra fixa, a razão fica abaixo de um teto, e a pontuação não muda sem que se note],
    (table.cell(rowspan: 4)[Árbitro], [Reproduz o exemplo do enunciado, resposta a resposta]),
    [O limite coincide com o de uma busca simples],
    [Ratos defeituosos, que travam, quebram ou falam demais, recebem o veredito certo],
    [Cada formato de arquivo é lido, e um arquivo inválido é recusado com o lugar e a causa],
  ),
  fonte: [pasta `tests/micromouse/`],
) <qua-rato-testes>

Como uma partida inacabada não pontua, `make soak` joga labirintos sorteados sob todas as regras e sensores. A maioria é
pequena, pois neles o início, o objetivo e a parede externa mais interferem entre si. Os dois ratos terminaram
#terminadas de #partidas partidas.
