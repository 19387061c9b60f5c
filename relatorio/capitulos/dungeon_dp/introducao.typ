#import "../../elementos.typ": *

Um estudante atravessa uma caverna retangular, do início `I` ao fim `F`, andando só para cima ou para a esquerda. Ao
entrar em uma célula, soma o valor dela aos seus pontos de vida (PV): o de um monstro é negativo, e o de uma poção,
positivo. Se em algum momento fica com 0 PV ou menos, morre, qualquer que seja a poção seguinte. Queremos o caminho que
deixa mais PV.

Testar todos os caminhos é inviável, pois o número deles cresce exponencialmente com o lado da caverna. Escolher sempre a
melhor vizinha também não serve, pois um monstro fraco pode esconder uma poção grande. A @caverna-metodo resolve o
problema por programação dinâmica, a @caverna-extras apresenta os extras, e a @caverna-testes, os testes.

== Entrada e saída

A entrada é um arquivo, cujo nome é dado na linha de comando. A primeira linha traz o número de linhas, o de colunas e os
PV iniciais. Depois vêm as linhas da caverna, em que cada célula é um inteiro, `I` ou `F`. A saída é o arquivo
`resultado.txt`, com a linha e a coluna de cada célula do caminho, contadas a partir de 0 no canto superior esquerdo. Se
não há como chegar vivo a `F`, ele contém a palavra `impossível`.

A @lst-execucao resolve `caverna1.txt`, o exemplo do enunciado, que usaremos ao longo do texto.

#execucao([A entrada e a saída do exemplo do enunciado], "caverna-entrada.txt") <lst-execucao>

== Como compilar e executar

*O programa a executar e a cronometrar é `build/dungeon_dp`, que o comando `make` compila* (@lst-caverna-comandos). Os
comandos são dados na pasta em que o ZIP foi aberto.

#comandos([Como compilar, executar e testar], ```
make                                                  # compila tudo em build/
build/dungeon_dp dungeon_dp/examples/caverna1.txt     # o programa completo
make test                                             # os testes

g++ -O2 -std=c++17 dungeon_dp_short.cpp -o caverna    # o programa curto, sem C++20
./caverna dungeon_dp/examples/caverna1.txt
gcc -O2 -std=c99 dungeon_dp.c -o caverna_c            # o programa em C
./caverna_c dungeon_dp/examples/caverna1.txt
```) <lst-caverna-comandos>

Ao todo, são três programas, que gravam o mesmo `resultado.txt` para uma caverna no formato do enunciado:

+ o *programa completo*, `build/dungeon_dp`, é o mais rápido e tem mais opções. Ele usa o código do programa curto nas
  cavernas de até 100 × 100, e o da @caverna-economia nas maiores;
+ o *programa curto*, `dungeon_dp_short.cpp`, é o que se deve ler, e o que explicamos na @caverna-metodo\;
+ o *programa em C*, `dungeon_dp.c`, é o mesmo algoritmo em C99.

O completo precisa de C++20 e do GNU Make, e usa instruções AVX2 se o processador as tem. Os outros dois usam só a
biblioteca padrão e servem a um compilador sem C++20. O código e as mensagens estão em inglês, em que PV é _HP_.
