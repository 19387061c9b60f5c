#import "numeros.typ": *

Em um jogo de texto do tipo _roguelike_, o jogador que anda contra uma parede deve deslizar para a direção livre mais
próxima, com sorteio em caso de empate. O desafio é de golfe de código: escrever essa regra, sem erro, no menor número de
bytes. Este trabalho a escreve primeiro de forma legível e, depois, em #bytes-s bytes de código de máquina x86-64, além
de #bytes-cpp de C++ e #bytes-c de C. As soluções curtas giram em um só sentido em torno do jogador, e uma única conta decide onde
elas podem parar. Todas as versões são
comparadas, nos #casos casos possíveis, com um gabarito escrito de outra maneira.

*Palavras-chave:* golfe de código; _roguelike_; aritmética modular; teste exaustivo.
