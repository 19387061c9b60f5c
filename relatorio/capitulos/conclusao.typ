#import "../elementos.typ": *
#import "micromouse.typ": geral
#import "caverna.typ": maior
#import "passo.typ": bytes-c, bytes-cpp

= Conclusão

Os três problemas foram resolvidos, e cada um pediu um tipo de cuidado. No _micromouse_, não há resposta exata, e
o ganho veio de representar a incerteza e de medir cada ideia: o rato gasta #num(geral.ratio, casas: 2) vezes o
que gastaria com o mapa, contra #num(geral.depth_first_ratio, casas: 2) de uma busca em profundidade. A garantia de
terminar não depende de nenhuma dessas estimativas, o que permitiu ajustá-las sem risco.

Na caverna, um argumento de dominância mostra que um número por célula basta, apesar da morte no caminho. Como a
recorrência já é ótima em ordem de grandeza, a vantagem de #num(maior.time_ratio) vezes sobre a referência veio da
leitura da entrada, e a de memória, de guardar um bit por célula. A mesma análise mostra onde o método acaba: com
quatro direções, perde-se a ordem ou a subestrutura ótima.

No passo, o espaço de entradas é tão pequeno que testar tudo vale por uma prova. Foi isso que permitiu chegar a
#bytes-cpp bytes em C++ e #bytes-c em C com uma solução que seria difícil conferir só pela leitura.

Ficam três limitações. As constantes do rato foram ajustadas em labirintos dos nossos geradores, e os do juiz
podem ser diferentes. O leitor rápido da caverna exige AVX2; sem ele, o resultado é o mesmo, mas demora mais. E as
soluções de golfe tomam liberdades que o GCC e o Clang aceitam, mas o padrão da linguagem não. Como continuação, o
rato poderia escolher seus movimentos simulando-os em labirintos sorteados de acordo com suas crenças, ao preço de
mais tempo de processador.
