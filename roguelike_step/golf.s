# The step in x86-64 machine code: void f(int* g), with g in rdi. Only the assembled bytes count.
#
# A digit walks clockwise round the ring, lap after lap, from the given direction. It may stop only
# on floor, and only when the square of its angle to that direction is less than the lap's number.
# So nearer cells are allowed in earlier laps, and the first floor that is allowed is the nearest.
#
#   cells from the given direction    0    1    2    3    4
#   angle, in 256ths of a turn        0   32   64   96  128
#   angle * angle / 256               0    4   16   36   64

    .intel_syntax noprefix
    .globl f
f:
    mov     ecx, [rdi]              # ecx is the digit, and g[ecx] is its cell.

    # edx counts the angle walked, downwards. Its low byte dl wraps round at each lap, so it is the
    # signed angle to the given direction. Its next byte dh is minus the lap's number.
    # Starting at 0, the two cells of a tie are allowed in the same lap, and the clockwise one is
    # met first. Starting at -1, the other one's angle is a little less, and it wins by a lap.
    rdrand  eax                     # Draw a random number,
    cdq                             # and fill edx with its sign: 0 or -1.

walk:
    # A hash function, which is shorter than a table, gives the digit's clockwise neighbour:
    # 1 > 2 > 3 > 6 > 9 > 8 > 7 > 4 > 1. It takes 5 to 0, and 0 to 0, and g[0] is never floor.
    # The constant was found by trying all 32-bit numbers.
    imul    ecx, ecx, 0x63900cdb    # Spread the digit over 32 bits,
    xor     cl, ch                  # mix the two low bytes,
    ror     ecx, cl                 # rotate by the result,
    shr     ecx, 28                 # and keep the top four bits.
    sub     edx, 32                 # That was an eighth of a turn.

    mov     al, dl                  # Take the angle,
    imul    al                      # and square it into ax, whose high byte ah is the square / 256.
    add     ah, dh                  # Less the lap's number. This carries if the cell is not allowed yet.
    jo      done                    # After 128 laps dh wraps to 127, and the sum overflows: stay.

    mov     al, 'v'                 # Floor, less the cell, less the carry,
    sbb     al, [rdi + 4*rcx]       # is 0 only on floor that is allowed.
    jnz     walk                    # Anywhere else, walk on.

    dec     byte ptr [rdi + 4*5]    # The player 'w' in the centre becomes floor 'v',
    inc     byte ptr [rdi + 4*rcx]  # and the floor that was found becomes the player.
done:
    ret

    .section .note.GNU-stack, "", @progbits  # No bytes: it tells the linker that the stack holds no code.
