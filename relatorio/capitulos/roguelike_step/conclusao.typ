#import "numeros.typ": *

A regra do passo com deslizamento coube em #bytes-curta bytes de C++. A economia veio menos de abreviar o código do que de
trocar o algoritmo: girar em um só sentido e escolher os caracteres de modo que um único resto teste a parede e a
distância. Seria difícil confiar nessa solução só de olhar, mas os casos são tão poucos que dá para testar todos.

O tamanho tem seu preço. Os dois lados de um empate não têm a mesma chance, e o sorteio depende do endereço do vetor. As
variantes com `rand` tomam outras liberdades, que o GCC e o Clang aceitam, mas o padrão da linguagem não: `#import`, nas de
C++, e, nas de dois argumentos, um ponteiro para antes do vetor, que nunca é lido. Em um jogo de verdade, usaríamos a
versão legível.
