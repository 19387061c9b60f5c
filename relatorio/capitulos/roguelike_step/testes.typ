#import "../../elementos.typ": *
#import "numeros.typ": *

= Execução e testes <passo-testes>

Bastam um compilador de C++20 e o GNU Make. Os comandos da @lst-passo-comandos são dados na pasta que contém o
`Makefile`. O programa `try_golf` semeia o sorteio, chama a solução de golfe em um caso e imprime a grade. Os dois casos
da listagem são o empate da @fig-anel, cada um na notação do seu programa.

#comandos([Como conferir as soluções e experimentar um caso], ```
make golf                                   # confere as soluções e conta seus bytes
g++ -w -x c++ roguelike_step/examples/try_golf.c -o build/try_golf
build/try_golf 1 '##v#w#vv#'                # repita para ver os dois resultados
make                                        # compila a versão legível
build/roguelike_step --all 7 '##.#@#..#'    # os dois resultados de uma vez
make test                                   # executa todos os testes
```) <lst-passo-comandos>

Com nove direções e $2^8$ vizinhanças, há só #casos casos, e todos são testados. Deles, #empates são empates e #parados
deixam o jogador parado. O gabarito foi escrito de outro modo, sem anel, para que não repita um erro das soluções: ele
escolhe as células de chão que formam o menor _ângulo_ com a direção pedida.

O comando `make golf` compila os próprios arquivos das três soluções, conta seus bytes e executa cada caso 200 vezes. O
conjunto dos resultados vistos precisa ser igual ao do gabarito: os dois de cada empate, e nenhum outro. Essa
conferência só precisa do compilador.

O comando `make test` acrescenta #quantos-testes("roguelike_step") testes da versão legível, escritos com o GoogleTest.
Eles a comparam com o mesmo gabarito, em todos os casos e nos dois teclados, e verificam a leitura da entrada: uma grade
colada com espaços a mais é aceita, e uma direção ou grade inválida é recusada, com a causa.
