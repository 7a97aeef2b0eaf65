//! A game for whoever enters its code.

use inarow_online::say;
use inarow_online::wire::Invitation;

use super::{Challenges, Matchmaker, Offer};
use crate::code;
use crate::context::{Context, Refusable, not_allowed};
use crate::model::PlayerId;

/// Gives a player a new game code, or with no offer takes it away.
pub(crate) fn invite(
    mut maker: Matchmaker,
    challenges: &Challenges,
    me: PlayerId,
    offer: Option<Offer>,
) -> Refusable {
    if let Some(offer) = offer {
        maker.check_free(me, me)?;
        maker.prepare(offer)?;
    }
    let code = code::generate(code::GAME_LENGTH, |code| {
        maker.cx.accounts.with_game_code(code).is_some()
    });
    set_invitation(
        maker.cx,
        challenges,
        me,
        offer.map(|Offer { rules, opening }| Invitation {
            code,
            rules,
            opening,
        }),
    );
    Ok(())
}

/// It is stored with the account, since a phone disconnects while its owner sends the code.
pub(crate) fn set_invitation(
    cx: &mut Context,
    challenges: &Challenges,
    player: PlayerId,
    invitation: Option<Invitation>,
) {
    if cx.accounts[player].invitation != invitation {
        cx.accounts.change(&mut cx.store, player, |account| {
            account.invitation = invitation
        });
        challenges.tell(cx, player);
    }
}

/// Begins the code's game, or shows it if it has begun.
pub(crate) fn enter(mut maker: Matchmaker, me: PlayerId, code: String) -> Refusable {
    if let Some(host) = maker.cx.accounts.with_game_code(&code)
        && let Some(invitation) = maker.cx.accounts[host].invitation.clone()
    {
        if host == me {
            return Err(not_allowed(say::own_code()));
        }
        return maker.begin(
            [me, host],
            Offer {
                rules: invitation.rules,
                opening: invitation.opening,
            },
            Some(code),
        );
    }
    match (
        maker.games.with_code(&code),
        maker.cx.connections.session_of(me),
    ) {
        (Some(id), Some(session)) => {
            let viewer = maker.competitions.viewer_at(maker.cx, session);
            let check = |cx: &Context, game: &_| maker.competitions.check_game(cx, &viewer, game);
            maker.games.watch(maker.cx, session, Some(id), check)
        }
        _ => Err(not_allowed(say::no_such_code())),
    }
}
