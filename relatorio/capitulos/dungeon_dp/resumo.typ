#import "../../elementos.typ": *
#import "numeros.typ": *

Este trabalho resolve, por programação dinâmica, o problema de atravessar uma caverna de monstros e poções, andando só
para cima e para a esquerda, e sair dela com o máximo de pontos de vida. A solução é explicada em um programa curto, em
C++, que preenche a tabela inteira em tempo linear, e prova-se que guardar um número por célula basta, embora se possa
morrer no caminho. Um segundo programa calcula a mesma recorrência guardando poucas linhas e um bit por célula. Em uma
caverna de #num(maior.side) × #num(maior.side) células, ele é #num(maior.time_ratio) vezes mais rápido que uma
implementação direta e usa #num(maior.memory_ratio) vezes menos memória. Ambos são conferidos com a força bruta.
Apresentam-se ainda um gerador de cavernas, o cálculo do mínimo de pontos de vida para sair e as razões pelas quais o
método não se estende a quatro direções.

*Palavras-chave:* programação dinâmica; subestrutura ótima; caminhos em grades; análise de algoritmos.
