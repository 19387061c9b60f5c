#import "numeros.typ": *

Este trabalho apresenta dois programas, em C++, que conduzem um rato por um labirinto desconhecido: ele precisa achar o
objetivo, voltar e ir de novo, ao menor custo total. O rato curto mantém as células candidatas a
objetivo a partir do sensor de distância, e escolhe que parede testar com duas buscas em largura. O rato completo
acrescenta uma estimativa da chance de cada parede estar aberta. Para avaliá-los, escreveu-se um árbitro que gera
labirintos, joga sob quatro interpretações das regras e calcula a pontuação de quem conhece o mapa. Em doze famílias de
labirintos, o rato curto gasta #razao-do-curto vezes essa pontuação, e o completo, #razao, contra #razao-em-profundidade de
uma busca em profundidade. Em um teste que inclui sensores com defeito, ambos terminaram #terminadas de #partidas partidas.

*Palavras-chave:* _micromouse_; exploração de labirintos; caminhos mínimos; problemas interativos.
