#import "numeros.typ": *

Este trabalho apresenta um programa, em C++20, que conduz um rato por um labirinto desconhecido: ele precisa achar o
objetivo, voltar e correr de novo, ao menor custo total. O rato mantém as células candidatas a objetivo a partir do
sensor de distância, estima a chance de cada parede estar aberta e planeja por caminhos mínimos. Para avaliá-lo,
escreveu-se um árbitro que gera labirintos, joga sob quatro leituras das regras e calcula a pontuação de quem conhece o
mapa. Em doze famílias de labirintos, o rato gasta #razao vezes essa pontuação, contra #razao-em-profundidade de uma
busca em profundidade. Em um teste de resistência, que inclui sensores com defeito, terminou #terminadas de #partidas
partidas.

*Palavras-chave:* _micromouse_; exploração de labirintos; caminhos mínimos; problemas interativos.
