#import "../../elementos.typ": *
#import "../../grafico.typ": grafico
#import "numeros.typ": *

= Cavernas grandes <caverna-rapida>

Com #num(maior.side) × #num(maior.side) células, as duas matrizes do programa curto ocupariam
#num(16 * int(maior.cells) / 1e6) MB. Quisemos saber até onde o método vai, e escrevemos um segundo programa, o
completo. A recorrência, os desempates e a ordem de grandeza do tempo são os mesmos; mudam o que se guarda e como se lê.

== Uma linha e um bit por célula

Cada linha da tabela só depende da de baixo. Por isso, basta um vetor de $C$ inteiros, reescrito a cada linha
(@lst-linha). O termo $S$ sai do laço: antes de cada linha, `offer_start` põe $H$ nas colunas em que se pode começar, se
isso é melhor que chegar por baixo, e `climb_row` só precisa comparar duas chegadas.

#listagem(
  [A recorrência, uma linha de cada vez],
  "/dungeon_dp/recurrence.hpp",
  "inline bool offer_start",
  "inline void climb_row",
) <lst-linha>

Sem a tabela, o caminho precisa de outro registro. Guarda-se _um bit por célula_, que diz se ela foi alcançada pela
direita ou por baixo, e seguem-se os bits de `F` até o início. Como um bit não pode dizer também "o caminho começa aqui",
na regra da borda um segundo vetor lembra onde começou o caminho de cada coluna.

A caverna tampouco fica na memória: o arquivo é lido em blocos, de trás para a frente, que é a ordem de que a recorrência
precisa. O espaço cai para $L C$ bits, mais $O(L + C)$ palavras.

== A leitura

Como a recorrência gasta poucas instruções por célula, converter o texto em números pesa muito: mesmo com o leitor mais
rápido, toma quase tanto tempo quanto ela. Há três leitores de linha. O _simples_ examina um campo de cada vez e define
o que é uma linha válida. O _portátil_ acha os separadores de 8 em 8 bytes e, como uma caverna repete os mesmos valores,
converte cada grafia uma vez e a guarda em uma tabela de dispersão. O _vetorial_ examina 64 bytes por vez, nos
processadores com instruções AVX2. Os dois rápidos só aceitam linhas comuns e deixam qualquer outra para o simples, de
modo que o resultado e as mensagens de erro não dependem do leitor.

== Tempo e memória medidos

A solução de referência é uma implementação direta, que lê com `fscanf` e guarda tabelas completas de `int`. O utilitário
`wc`, que só conta as linhas do arquivo, indica o piso. As cavernas são quadradas, com metade das células nulas, e vale a
mais rápida de várias execuções do processo inteiro, em #maquina. Tempos variam de uma máquina para outra; por isso, o
que importa é a razão entre programas medidos na mesma ocasião.

Com #num(maior.side) × #num(maior.side) células (@tab-medidas), o programa completo é *#num(maior.time_ratio) vezes mais
rápido* que a referência, ou #num(maior.portable_ratio) vezes com o leitor portátil, e usa *#num(maior.memory_ratio)
vezes menos memória*. Na @fig-medidas, passado o custo fixo de iniciar o processo, dez vezes mais células custam cerca de
dez vezes mais tempo, como prevê a análise.

#tabela(
  [Tempo e pico de memória em cavernas quadradas],
  (
    [Lado], [Nosso \ (ms)], [Portátil \ (ms)], [Referência \ (ms)], [`wc` \ (ms)], [Nosso \ (MB)],
    [Referência \ (MB)],
  ),
  medidas.map(m => (
    num(m.side),
    ..(m.ours_ms, m.portable_ms, m.baseline_ms, m.wc_ms, m.ours_mb, m.baseline_mb).map(num.with(casas: 1)),
  )),
  align: right + bottom,
  fonte: `make bench-cave`,
) <tab-medidas>

#let serie(coluna) = medidas.map(linha => (float(linha.cells), float(linha.at(coluna))))
#figura(
  [Tempo e pico de memória em função do tamanho, em escala logarítmica],
  grid(
    columns: 2,
    grafico([células], [tempo (ms)], (
      "Nosso": serie("ours_ms"),
      "Referência": serie("baseline_ms"),
      "Portátil": serie("portable_ms"),
      "wc": serie("wc_ms"),
    )),
    grafico([células], [memória (MB)], ("Nosso": serie("ours_mb"), "Referência": serie("baseline_mb"))),
  ),
  fonte: `make bench-cave`,
) <fig-medidas>
