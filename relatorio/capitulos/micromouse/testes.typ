#import "../../elementos.typ": *
#import "numeros.typ": *

= Testes <rato-testes>

O comando `make test` executa #quantos-testes("agent") testes do rato e #quantos-testes("referee") do árbitro, escritos
com o GoogleTest (@qua-rato-testes). O árbitro é testado com o mesmo cuidado que o rato, pois um erro nele falsearia
todas as medidas. As entradas aleatórias têm semente fixa, para que toda falha se repita.

#quadro(
  [O que os testes do rato e do árbitro verificam],
  ([Parte], [Verificação]),
  (
    (table.cell(rowspan: 4)[Rato], [Termina labirintos extremos e aleatórios, sob todas as regras e estados dos sensores]),
    [As candidatas são exatamente as células que combinam com todas as leituras],
    [Os caminhos mínimos têm os custos que o algoritmo de Bellman-Ford encontra @cormen],
    [As mesmas respostas produzem os mesmos comandos, e a pontuação em uma amostra fixa não muda sem que se note],
    (table.cell(rowspan: 4)[Árbitro], [Reproduz o exemplo do enunciado, resposta a resposta]),
    [O limite coincide com o de uma busca simples],
    [Ratos defeituosos, que travam, quebram ou falam demais, recebem o veredito certo],
    [Cada formato de arquivo é lido, e um arquivo inválido é recusado com o lugar e a causa],
  ),
  fonte: [pasta `tests/micromouse/`],
) <qua-rato-testes>

Uma partida que não termina não tem pontuação, e por isso pusemos terminar acima de pontuar bem. O comando `make soak`
joga labirintos aleatórios sob as quatro leituras das regras e os três estados dos sensores. A maioria é pequena, pois é
neles que o início, o objetivo e a parede externa mais interferem uns nos outros. Na amostra feita para este relatório,
o rato terminou #terminadas de #partidas partidas.
