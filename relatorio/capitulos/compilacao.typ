#import "../elementos.typ": *

= Como compilar e executar <cap-compilacao>

Bastam um compilador de C++20 e o GNU Make. Os comandos da @tab-comandos são dados na raiz do projeto, e os
executáveis ficam na pasta `build/`. Com o MinGW, o árbitro não é compilado, pois depende de processos POSIX.

#tabela(
  [Comandos principais],
  ([Comando], [Efeito]),
  (
    (`make`, [Compila `micromouse`, `dungeon_dp`, `roguelike_step` e o árbitro, `referee`]),
    (`make run`, [Joga um labirinto, resolve uma caverna e dá um passo]),
    (`make test`, [Executa todos os testes]),
    (`make bench`, [Mede o rato e a caverna ao lado das soluções de referência]),
    (`make submission`, [Grava em `dist/`, para cada problema, um fonte único e um ZIP]),
    (`make relatorio`, [Refaz as medidas e este relatório; precisa do Typst]),
  ),
  align: left,
) <tab-comandos>

O ZIP de um problema traz seus fontes, exemplos e um _makefile_ próprio: depois de descompactá-lo, `make`
compila e `make run` executa um exemplo. O fonte único, que é o que um juiz _online_ recebe, compila com
`g++ -O2 -std=gnu++20`.

A @lst-uso mostra o uso de cada programa. O rato conversa pela entrada e pela saída padrão e, por isso, é
o árbitro que o executa; a opção `--replay` grava uma página que reproduz a partida no navegador. A caverna
recebe o nome de um arquivo e escreve o caminho em `resultado.txt`. O passo recebe uma direção e nove
células.

#figura(
  [Uso dos programas],
  caixa(
    "build/referee play micromouse/examples/contest.txt --replay build/jogo.html
build/dungeon_dp --show dungeon_dp/examples/small.txt
build/roguelike_step 9 '#...@##.#'",
    tamanho: 8.5pt,
  ),
  tipo: raw,
) <lst-uso>

Todos aceitam `--help`. O código de saída é 0 em caso de sucesso, 2 para uso ou entrada inválidos e 1
para qualquer outra falha. Cada problema tem sua pasta; `shared/` guarda o que é comum, `tests/` espelha as
demais, e `docs/` traz o manual.
