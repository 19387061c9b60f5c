#import "../../elementos.typ": *
#import "numeros.typ": *

Na caverna, ter mais PV nunca fecha um caminho. Dessa observação vem a subestrutura ótima, e com ela um número por célula
basta, apesar da morte no percurso. A mesma recorrência atende às duas regras de início e cabe em um programa curto, de
tempo linear.

Como esse tempo já é ótimo em ordem de grandeza, a vantagem de #num(maior.time_ratio) vezes sobre a referência veio das
constantes, sobretudo da leitura da entrada, e a de #num(maior.memory_ratio) vezes em memória, de guardar um bit por
célula. O preço é um programa bem mais longo, que por isso é conferido com o curto, e cuja velocidade máxima depende de
instruções AVX2. A análise mostra também onde o método acaba: com quatro direções, perde-se a ordem de cálculo ou a
subestrutura ótima.
