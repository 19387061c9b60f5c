#import "../../elementos.typ": *
#import "numeros.typ": *

= A solução de golfe <passo-golfe>

As regras aceitam qualquer linguagem, e em código de máquina contam os bytes montados. Nossa solução é a função de x86-64
da @lst-golfe-s, com *#bytes-s bytes*. A @tab-golfe a compara com as do enunciado, entre elas a de Pyth, uma linguagem feita
para o golfe, e com as nossas em C++ (@passo-cpp) e em C, que servem a um concurso que exija uma dessas linguagens.

#fixa[#tabela(
  [Tamanho das soluções],
  ([Linguagem], [x86-64], [Pyth], [C89], [C++], [JavaScript], [Python]),
  (
    ([Solução], `golf.s`, [enunciado], `golf.c`, `golf.cpp`, [enunciado], [enunciado]),
    ([Bytes], strong(bytes-s), [70], strong(bytes-c), strong(bytes-cpp), [163], [175]),
  ),
  fonte: [`make golf` e enunciado do problema],
) <tab-golfe>]

== Caracteres, teclado e chamada

O enunciado deixa escolher os caracteres, o teclado e a forma da entrada, e as nossas três soluções fazem a mesma escolha:
*`v` é chão, `~` é parede e `w` é o jogador*. O teclado é o de telefone, com 1,~2~e~3 em cima, porque nele os dígitos seguem
a ordem das células. O argumento `g` é um vetor de dez `int`: a direção, de 1 a 9, e os nove caracteres, linha por linha.
Assim, `g[1]` é a célula do dígito 1, e `g[5]`, o centro.

A grade nova fica no próprio vetor. Como uma função não pode devolver um vetor desses, alterá-lo no lugar, como
faz `std::sort`, é a “alternativa mais próxima” que as regras aceitam como saída.

== Como ela funciona

Procurar para os dois lados gastaria bytes. Em vez disso, o dígito da direção, que chamaremos de $d$, dá voltas no anel,
sempre no sentido horário. Ele só pode parar no chão, e as células mais próximas da direção pedida são liberadas antes
das outras. Por isso, o primeiro chão aceito é o mais próximo.

Na @lst-golfe-s, o registrador `ecx` guarda $d$. As quatro primeiras instruções do laço o levam ao vizinho seguinte (1, 2, 3, 6, 9, 8, 7, 4,
1): elas formam uma função de espalhamento, mais curta que uma tabela, cuja constante foi achada por busca exaustiva. O
registrador `edx` acumula o ângulo percorrido, com 256 unidades por volta. O seu byte baixo, `dl`, é o ângulo $a$ até a
direção pedida, e o seguinte, `dh`, conta as voltas.

Uma célula está liberada quando $a^2 slash 256$ é menor que o número da volta. Da célula pedida até a oposta, esse valor é
0, 4, 16, 36 e 64. Um bit sorteado por `rdrand` desloca ou não os ângulos em uma unidade, e assim dá a mesma chance aos dois
lados de um empate. Se nenhum chão aparece em 128 voltas, a soma transborda, e `jo` deixa o jogador parado. É o que acontece
também com o dígito 5, que a função de espalhamento tira do anel.

#let instrucoes = do-fonte("/roguelike_step/golf.s", linhas => {
  linhas.map(linha => linha.split("#").first().trim(at: end)).filter(linha => linha.contains(regex("^\s*\w"))).join("\n")
})
#fixa[#figura(
  [A solução de golfe, sem os comentários; `rdi` aponta para `g`],
  caixa(instrucoes),
  fonte: `roguelike_step/golf.s`,
  tipo: raw,
) <lst-golfe-s>]
