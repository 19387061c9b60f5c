#import "numeros.typ": *

A regra do passo com deslizamento coube em #bytes-cpp bytes de C++, em #bytes-c de C e em #bytes-s de código de máquina.
A economia veio menos de abreviar o código do que de
trocar o algoritmo: girar em um só sentido e escolher os caracteres de modo que um único resto teste a parede e a
distância. Seria difícil confiar nessa solução só de olhar, mas os casos são tão poucos que dá para testar todos.

O tamanho tem seu preço. Na solução em C++, os dois lados de um empate não têm a mesma chance, e ela usa `#import`, que o GCC e
o Clang aceitam, mas o padrão da linguagem não. Em um jogo de verdade, usaríamos a versão legível.
