#import "../../elementos.typ": *

= Execuções e testes <caverna-testes>

Os arquivos de teste ficam em `dungeon_dp/examples/`. O primeiro, `caverna1.txt`, está na @lst-execucao, e esta seção
mostra outros três, cada um com a sua entrada e a sua saída. Para poupar espaço, o comando que termina em `xargs` mostra
`resultado.txt` em uma só linha.

== Os arquivos de teste

O arquivo `impossible.txt` (@lst-impossivel) verifica que uma poção não ressuscita ninguém e que as duas regras de início
podem dar respostas diferentes. As suas tabelas estão na @fig-borda.

#execucao([Uma caverna impossível a partir de `I`, mas não da borda], "caverna-impossivel.txt") <lst-impossivel>

Na @lst-erro, estragamos uma célula do exemplo. O programa aponta a linha e a causa do erro, termina com o código 2 e não
mexe em `resultado.txt`.

#execucao([Um arquivo inválido], "caverna-erro.txt") <lst-erro>

Os outros dois têm rocha, que é um acréscimo nosso: `small.txt` (@lst-rocha) e `no_entrance.txt` (@lst-sem-inicio), que
não tem `I` e traz `F` fora do canto.

#fixa[#execucao([Uma caverna com rocha], "caverna-rocha.txt") <lst-rocha>]

#execucao([Uma caverna sem `I`], "caverna-sem-inicio.txt") <lst-sem-inicio>

== Testes automáticos

O comando `make test` executa #quantos-testes("dungeon_dp") testes da caverna, escritos com o GoogleTest. Cada regra do
problema tem o seu. Além disso, cada parte do código é comparada com outra, mais simples ou independente
(@qua-caverna-testes), em cavernas sorteadas com semente fixa. O caminho devolvido é percorrido de novo, passo a passo, e
precisa deixar os PV anunciados.

#quadro(
  [As comparações feitas pelos testes],
  ([O que é testado], [Com o que é comparado]),
  (
    ([A recorrência], [A força bruta, e uma tabela feita com a biblioteca Eigen]),
    ([O programa curto e o programa em C], [O completo: o mesmo caminho, nas duas regras de início]),
    ([A leitura rápida], [O leitor simples, inclusive em linhas estragadas de propósito]),
    ([Os arquivos com títulos e comentários], [A caverna sem eles; os estragados têm de ser recusados]),
    ([A opção `--min-hp`], [A recorrência: o mínimo basta, e 1 PV a menos, não]),
    ([O gerador], [A recorrência: há ou não solução, conforme o pedido]),
  ),
  fonte: [pasta `tests/dungeon_dp/`],
) <qua-caverna-testes>
