#import "../../elementos.typ": *
#import "numeros.typ": *

Na caverna, ter mais PV nunca fecha um caminho. Dessa observação vem a subestrutura ótima, e com ela basta um número por
célula, mesmo que se possa morrer no caminho. A mesma recorrência atende às duas regras de início, cabe em um programa
curto e leva tempo $Theta(L C)$, como as medidas confirmam.

Como essa complexidade já é ótima, o programa completo só pôde melhorar as constantes. Ele ficou
#num(maior.time_ratio) vezes mais rápido que a solução direta, sobretudo pela leitura da entrada, e usa
#num(maior.memory_ratio) vezes menos memória, por guardar um bit por célula. O preço é um código bem mais longo, que por
isso conferimos com o programa curto. Com quatro direções, a programação dinâmica ainda se aplica, mas o estado precisa
lembrar as células visitadas, e o custo passa a ser exponencial.
