#import "../../elementos.typ": *

= Como os ratos são avaliados <rato-medida>

Pontuações de labirintos diferentes não se comparam, pois um labirinto maior custa mais a qualquer rato. Chamamos de
_limite_ de um labirinto a menor pontuação de um rato que recebesse o mapa, pudesse terminar uma etapa correndo e nunca
passasse por cima do alvo. Ele é calculado com o algoritmo de #cite(<dijkstra>, form: "prose"), sobre pares de célula e
direção, já que a direção em que uma etapa acaba é aquela em que a seguinte começa.

A _razão_ de uma família de labirintos é a soma das pontuações dividida pela soma dos limites. A _razão geral_ é a média
geométrica das razões das famílias, para que nenhuma pese mais só por ter labirintos mais caros. Menor é melhor, mas
não se espera chegar a 1: quem não tem o mapa paga para descobri-lo. Por isso, medimos também um rato simples, que
faz uma busca em profundidade, nos mesmos labirintos.

== O árbitro

Como não temos o árbitro do juiz, escrevemos um. Ele executa qualquer programa que siga o protocolo, responde aos
comandos, soma os custos e calcula o limite. Se a partida falha, diz por quê: comando desconhecido, saída presa no
_buffer_, resposta não lida ou tempo esgotado, entre outras causas. Também disputa torneios e desenha partidas. A
@lst-partida mostra uma partida em um labirinto gerado, em que `v` é o rato, voltado para baixo, e `x` é o objetivo; as
linhas finais dão o custo de cada etapa, a pontuação, o limite, a razão e o veredito.

#execucao([Um labirinto gerado e uma partida nele], "partida.txt") <lst-partida>

O enunciado não diz exatamente quando uma etapa acaba. Seja _alvo_ o objetivo ou, na segunda etapa, o início. O árbitro
implementa as quatro interpretações do @qua-regras, escolhidas pela opção `--rules`, e três estados dos sensores: funcionando,
sempre com defeito e falhando três vezes em dez. Como não sabemos o que o juiz adota, exigimos que cada rato, sem
ser avisado, termine nas doze combinações.

#quadro(
  [As quatro interpretações das regras],
  ([Interpretação], [A etapa acaba quando], [`w` responde 2 ao entrar]),
  (
    ([`walk` (padrão)], [um `w` entra no alvo], [no objetivo]),
    (`stop`, [qualquer movimento termina no alvo], [no objetivo]),
    (`touch`, [qualquer movimento termina no alvo ou passa por ele], [no alvo]),
    (`halt`, [como em `touch`, e o movimento é detido ali, sem multa], [no alvo]),
  ),
) <qua-regras>

== Os labirintos

Também não conhecemos os labirintos do juiz. O árbitro lê vários formatos de arquivo, inclusive os de competições de
_micromouse_, e gera as doze famílias do @qua-familias. A amostra padrão tem 200 labirintos de cada uma, sorteados com
sementes fixas, de modo que qualquer pessoa obtém as mesmas pontuações. Um labirinto é _perfeito_ se há um só caminho
entre duas células quaisquer. Fora das famílias de competição, o início e o objetivo ficam em qualquer lugar.

#quadro(
  [As famílias de labirintos da amostra padrão],
  ([Família], [Como é], [Lados]),
  (
    (`backtracker`, [Perfeito, de corredores longos e sinuosos], table.cell(rowspan: 10)[5 a 40]),
    (`kruskal`, [Perfeito, com muitos becos curtos]),
    (`prim`, [Perfeito, ramificado a partir de uma célula]),
    (`wilson`, [Perfeito, sorteado com igual chance entre todos @wilson]),
    (`division`, [Perfeito, de paredes longas e retas]),
    (`looped`, [Corredores sinuosos, com poucos ciclos]),
    (`braided`, [Muitos ciclos e poucos becos]),
    (`sparse`, [Paredes esparsas]),
    (`rooms`, [Salas vazias, ligadas por portas]),
    (`field`, [Campo aberto, quase sem paredes internas]),
    (`contest`, [De competição: início no canto, retas longas e objetivo no centro], [12 a 20]),
    (`offset`, [De competição, com o objetivo em qualquer lugar], [16 a 32]),
  ),
) <qua-familias>

O juiz pode ter labirintos maiores, ou desenhados à mão. Por isso medimos também seis dessas famílias (`backtracker`,
`kruskal`, `wilson`, `braided`, `sparse` e `rooms`) com lados de 100 e de 200, e dez padrões regulares: um pente
(`comb`), um copo que se abre para longe do objetivo (`cup`), uma serpentina (`serpentine`), uma espiral (`spiral`), anéis
(`rings`), escadas (`stairs`), salões (`halls`), paredes de aberturas desencontradas (`bricks`), uma espinha de peixe
(`fishbone`) e uma curva de Hilbert (`hilbert`). Cada padrão é sorteado em uma de oito posições, girado ou espelhado.
