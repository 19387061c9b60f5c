#import "numeros.typ": *

No _micromouse_, não há resposta exata, e cada decisão é uma aposta. Mantendo candidatas a objetivo, estimando a chance
de cada parede estar aberta e planejando por caminhos mínimos, o rato gasta #razao vezes o que gastaria com o mapa,
contra #razao-em-profundidade de uma busca em profundidade. O árbitro foi tão necessário quanto o rato: com o limite e
com labirintos repetíveis, pôde-se medir cada ideia, em vez de confiar na intuição.

A principal limitação é que as medidas vêm dos nossos geradores e do nosso árbitro. Os labirintos do juiz podem ser de
outros tipos e tamanhos, e suas regras, diferir das quatro leituras previstas. A continuação natural é medir o rato em
labirintos de outras origens, que o árbitro já sabe ler.
