#import "numeros.typ": *

A regra do passo com deslizamento coube em #bytes-s bytes de código de máquina, em #bytes-cpp de C++ e em #bytes-c de C.
A economia veio menos de abreviar o código do que de trocar o algoritmo: girar em um só sentido e escolher os caracteres
de modo que uma única conta teste a parede e a distância. Seria difícil confiar nessas soluções só de olhar, mas os casos
são tão poucos que dá para testar todos.

O tamanho tem seu preço. O código de máquina só roda em um processador x86-64 com a instrução `rdrand`. Na solução em C++,
os dois lados de um empate não têm a mesma chance, e ela usa `#import`, que o GCC e o Clang aceitam, mas o padrão da
linguagem não. Em um jogo de verdade, usaríamos a versão legível.
