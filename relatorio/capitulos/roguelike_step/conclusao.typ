#import "numeros.typ": *

A regra do passo com deslizamento coube em #bytes-cpp bytes de C++ e em #bytes-c de C. A economia veio menos de abreviar o código do que de
trocar o algoritmo: girar em um só sentido e escolher os caracteres de modo que um único resto teste a parede e a
distância. Seria difícil confiar nessa solução só de olhar, mas os casos são tão poucos que dá para testar todos.

O tamanho tem seu preço. Os dois lados de um empate não têm a mesma chance, e a solução em C++ usa `#import`, que o GCC e
o Clang aceitam, mas o padrão da linguagem não. Em um jogo de verdade, usaríamos a versão legível.
