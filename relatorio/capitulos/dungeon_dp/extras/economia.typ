#import "../../../elementos.typ": *
#import "../numeros.typ": *

== Extra 1: heurísticas e estruturas de dados para poupar tempo e memória <caverna-economia>

Com #num(maior.side) × #num(maior.side) células, as duas matrizes do programa curto ocupariam
#num(16 * int(maior.cells) / 1e6) MB. Nas cavernas grandes, o programa completo calcula a mesma recorrência com cinco
economias, e nenhuma delas muda a resposta.

*Um vetor no lugar da tabela.* Cada linha da tabela só depende da de baixo. Por isso, basta um vetor de $C$ inteiros,
reescrito a cada linha (@lst-linha). Antes de cada linha, $H$ é posto nas colunas em que se pode começar, se isso é melhor
que chegar por baixo, e assim o laço só compara duas chegadas.

#listagem([A recorrência, uma linha de cada vez], "/dungeon_dp/large/recurrence.hpp", "inline void climb_row") <lst-linha>

*Um bit por célula.* Sem a tabela, o caminho precisa de outro registro. Guardamos um bit por célula, que vale 1 se a
melhor chegada é pela direita e 0 caso contrário, e seguimos os bits de `F` até o início (@tab-bits). Na regra da borda,
um segundo vetor lembra onde começou o caminho de cada coluna.

#let pv(i, j) = tabela-dp.at(i, default: ()).at(j, default: 0)
#tabela(
  [O que esse método guardaria ao resolver `caverna1.txt`],
  ([Linha], [Vetor de PV (reescrito)], [Bits (guardados)]),
  (3, 2, 1).map(i => (
    [#i],
    raw(tabela-dp.at(i).map(str).join(" ")),
    raw(range(tabela-dp.at(i).len()).map(j => if pv(i, j + 1) > pv(i + 1, j) { "1" } else { "0" }).join(" ")),
  )),
  align: center,
) <tab-bits>

*Uma poda.* Como o estudante nunca desce, nenhum caminho até `F` passa acima da linha de `F`. O cálculo termina nela, e
por isso a @tab-bits não tem a linha 0.

*A caverna fora da memória.* O arquivo é lido em blocos, de trás para a frente, que é a ordem de que a recorrência
precisa. O espaço total cai para $L C$ bits, mais $O(L + C)$ inteiros.

*Uma leitura mais rápida.* Com `fscanf`, converter o texto em números custa bem mais do que a própria recorrência. Por isso, o programa
examina 64 bytes de cada vez, nos processadores com instruções AVX2. Nos outros, examina 8 e guarda em uma tabela _hash_
os números que já converteu. Uma linha fora do comum vai para um leitor simples, que também escreve as mensagens de erro.

#let programas = registro("cave_programs.csv", "all")
Para medir o ganho, escrevemos uma _solução direta_, que lê com `fscanf` e guarda duas matrizes de `int`. As cavernas
são quadradas e vêm do nosso gerador. Vale a mais rápida de várias execuções, com a leitura incluída, em #maquina. Na maior
caverna da @tab-medidas, o programa completo é *#num(maior.time_ratio) vezes mais rápido* que a solução direta
(#num(maior.portable_ratio) vezes sem AVX2) e usa *#num(maior.memory_ratio) vezes menos memória*. O programa curto e o
programa em C não têm essas economias: em uma medida à parte, com lado #num(programas.side), levaram #num(programas.short_ratio) e
#num(programas.c_ratio) vezes o tempo do completo.

#fixa[#tabela(
  [Tempo e pico de memória do programa completo e da solução direta],
  ([Lado], [Completo \ (ms)], [Sem AVX2 \ (ms)], [Direta \ (ms)], [Completo \ (MB)], [Direta \ (MB)]),
  medidas.map(m => (
    num(m.side),
    ..(m.ours_ms, m.portable_ms, m.baseline_ms, m.ours_mb, m.baseline_mb).map(num.with(casas: 1)),
  )),
  align: right + bottom,
  fonte: `make bench-cave`,
) <tab-medidas>]
