#import "../../../elementos.typ": *

== Extra 4: um programa separado que gera cavernas, com parâmetros

O gerador é o executável `build/dungeon_dp_generate`, cujos fontes ficam em `dungeon_dp/generator/`. Ele sorteia as
células conforme os parâmetros do @qua-gerador e guarda só uma linha na memória. Os mesmos parâmetros dão sempre a mesma
caverna.

#quadro(
  [Os parâmetros do gerador],
  ([Parâmetro], [O que define], [Padrão]),
  (
    ([`--rows`, `--columns`], [Os números de linhas e de colunas], [10 e 10]),
    (`--hp`, [Os PV iniciais], [40]),
    ([`--monsters`, `--potions`, `--rock`], [As porcentagens de monstros, poções e rocha], [25, 25 e 0]),
    ([`--damage`, `--healing`], [A força máxima de um monstro e de uma poção], [40 e 40]),
    ([`--entrance`, `--exit`], [As posições de `I` e de `F`], [cantos opostos]),
    (`--outcome`, [Se a caverna deve ter solução], [ao acaso]),
    (`--seed`, [A semente do sorteio], [1]),
    (`-o`, [O arquivo a gravar], [a tela]),
  ),
) <qua-gerador>

Com `--outcome solvable`, ele sorteia um caminho de `I` a `F` e enfraquece os monstros desse caminho apenas o necessário
para que haja solução. Com `--outcome impossible`, gera uma caverna impossível: as duas células que levam a `F` recebem
monstros que tiram $H + (L + C) P$ PV, em que $P$ é a força máxima de uma poção. Ninguém junta tantos PV, pois todo
caminho tem menos de $L + C$ células. A @lst-gerador gera e resolve uma caverna de cada tipo.

#execucao([Uma caverna gerada com solução e outra sem], "gerador.txt") <lst-gerador>
