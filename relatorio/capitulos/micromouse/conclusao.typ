#import "numeros.typ": *

No _micromouse_, não há resposta exata, e cada decisão é uma aposta. Com candidatas a objetivo, uma inundação e
uma busca de caminhos, o rato curto gasta #razao-do-curto vezes o que gastaria com o mapa, contra #razao-em-profundidade de
uma busca em profundidade. O rato completo chega a #razao, com cerca de quatro vezes o código: quase todo o ganho está nas ideias
simples. O árbitro foi tão necessário quanto os ratos: com o limite e
com labirintos repetíveis, pôde-se medir cada ideia, em vez de confiar na intuição.

A principal limitação é que as medidas vêm dos nossos geradores e do nosso árbitro. Os labirintos do juiz podem ser de
outros tipos e tamanhos, e suas regras, diferir das quatro interpretações previstas. A continuação natural é medir os ratos em
labirintos de outras origens, que o árbitro já sabe ler.
