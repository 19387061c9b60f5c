#import "../../elementos.typ": *
#import "numeros.typ": *

Este trabalho resolve, por programação dinâmica, o problema de atravessar uma caverna de monstros e poções, andando só
para cima e para a esquerda, e sair dela com o máximo de pontos de vida. A solução é um programa curto, escrito em C++ e
também em C, que preenche uma tabela em tempo proporcional ao número de células. Provamos que basta guardar um número por
célula, embora se possa morrer no caminho, e conferimos as respostas com a força bruta. Como extras, fizemos
uma versão que, em uma caverna de #num(maior.side) × #num(maior.side) células, é #num(maior.time_ratio) vezes mais rápida
que uma solução direta e usa #num(maior.memory_ratio) vezes menos memória; uma recorrência para as quatro direções; o
cálculo do mínimo de pontos de vida para sair; um gerador de cavernas; e o gráfico do tempo, com a curva de complexidade.

*Palavras-chave:* programação dinâmica; subestrutura ótima; caminhos em grades; análise de algoritmos.
