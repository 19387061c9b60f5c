#import "numeros.typ": *

Em um jogo de texto do tipo _roguelike_, o jogador que anda contra uma parede deve deslizar para a direção livre mais
próxima, com sorteio em caso de empate. O desafio é de golfe de código: escrever essa regra, sem erro, no menor número de
bytes. Este trabalho a escreve primeiro de forma legível e, depois, em #bytes-cpp bytes de C++, ou #bytes-vetor com a
entrada em um só vetor, e em #bytes-c bytes de C. As soluções curtas giram em um só sentido em torno do jogador, e uma
única expressão aritmética decide onde podem parar. Todas são conferidas, nos #casos casos possíveis, com uma definição
independente, baseada em ângulos.

*Palavras-chave:* golfe de código; _roguelike_; aritmética modular; teste exaustivo.
