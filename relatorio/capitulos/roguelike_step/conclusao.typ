#import "numeros.typ": *

A regra do passo com deslizamento coube em #bytes-cpp bytes de C++, ou #bytes-vetor com um só vetor, e em #bytes-c de C. A economia veio
menos de abreviar o código do que de trocar o algoritmo: girar em um só sentido e escolher os caracteres de modo que um
único resto teste a parede e a distância. Seria difícil confiar nessa solução só pela leitura, mas o espaço de entradas é
tão pequeno que se pode testá-lo inteiro.

O tamanho tem seu preço. Os dois lados de um empate não têm a mesma chance, e quem chama precisa semear o sorteio. Além
disso, as soluções tomam liberdades que o GCC e o Clang aceitam, mas o padrão da linguagem não: `#import`, nas de C++, e,
em duas delas, um ponteiro para antes do vetor, que nunca é lido. Em um jogo de verdade, a versão a usar é a legível.
