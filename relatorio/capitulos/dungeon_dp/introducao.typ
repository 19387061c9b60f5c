#import "../../elementos.typ": *

Um estudante atravessa uma caverna retangular até a saída `F`, andando só para cima ou para a esquerda. Ao entrar em uma
célula, soma o valor dela aos seus pontos de vida (PV): o de um monstro é negativo, e o de uma poção, positivo. Se em
algum momento fica com 0 PV ou menos, morre, qualquer que seja a poção seguinte. Queremos o caminho que deixa mais PV.

Enumerar os caminhos é inviável, pois o número deles cresce exponencialmente com o lado da caverna. Escolher sempre a
melhor vizinha tampouco serve, pois um monstro fraco pode esconder uma poção grande. A @caverna-metodo resolve o problema
por programação dinâmica, em um programa de menos de 200 linhas. A @caverna-rapida leva a mesma recorrência a cavernas
muito grandes, em um segundo programa; a @caverna-extensoes trata das extensões, e a @caverna-testes, das execuções e
dos testes.

== Entrada e saída

A entrada é um arquivo, cujo nome é dado na linha de comando. A primeira linha traz o número de linhas, o de colunas e os
PV iniciais. Seguem-se as linhas da caverna, em que cada célula é um inteiro, a entrada `I`, a saída `F` ou rocha (`X`
ou `#`), na qual não se entra. A saída é o arquivo `resultado.txt`, com a linha e a coluna de cada célula do caminho,
contadas a partir de 0 no canto superior esquerdo. Se nenhum caminho sobrevive, ele contém a palavra `impossível`.

== Como compilar e executar

Bastam um compilador de C++20 e o GNU Make, pois os programas só usam a biblioteca padrão. Os comandos da
@lst-caverna-comandos são dados na pasta que contém o `Makefile`. Os dois programas gravam o mesmo `resultado.txt`; o
código, seus comentários e suas mensagens estão em inglês.

#comandos([Como compilar, testar e resolver uma caverna], ```
g++ -I. dungeon_dp/short/main.cpp -o caverna     # o programa curto
./caverna dungeon_dp/examples/small.txt
make                                             # o completo, em build/
build/dungeon_dp --show dungeon_dp/examples/small.txt
make test                                        # os testes
make bench-cave                                  # as medidas; leva alguns minutos
```) <lst-caverna-comandos>
